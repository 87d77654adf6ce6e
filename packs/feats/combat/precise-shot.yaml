name: Precise Shot
type: feat
slug: precise-shot
icon: on-target
description: Shooting or throwing into a melee costs you no −4.
fighterBonus: true
prerequisites: [{ needs: feat, what: point-blank-shot }]
modifiers: [{ stat: attack, value: 4, when: [ranged, toggle:into-melee] }]
