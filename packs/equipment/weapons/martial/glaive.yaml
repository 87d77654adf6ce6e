name: Glaive
type: weapon
slug: glaive
icon: glaive
description: A long blade on a pole. It strikes at 10 ft, but not at an adjacent foe.
price: 8
weight: 10
proficiency: martial
hands: two-handed
damage: 1d10
damageTypes: [slashing]
multiplier: 3
properties: [reach]
