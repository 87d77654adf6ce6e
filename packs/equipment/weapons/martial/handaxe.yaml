name: Handaxe
type: weapon
slug: handaxe
icon: hatchet
description: A short axe that suits the off hand.
price: 6
weight: 3
proficiency: martial
hands: light
damage: 1d6
damageTypes: [slashing]
multiplier: 3
