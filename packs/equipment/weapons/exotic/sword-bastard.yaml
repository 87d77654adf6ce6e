name: Bastard Sword
type: weapon
slug: sword-bastard
icon: relic-blade
description: A sword of a hand and a half. It is exotic in one hand, and martial in two.
price: 35
weight: 6
proficiency: exotic
hands: one-handed
damage: 1d10
damageTypes: [slashing]
threat: 19
