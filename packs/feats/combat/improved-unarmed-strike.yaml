name: Improved Unarmed Strike
type: feat
slug: improved-unarmed-strike
icon: punch
description: You count as armed with bare hands, and your unarmed strikes deal lethal damage when you want them to.
fighterBonus: true
modifiers: [{ stat: lethalUnarmed }]
