name: Battleaxe
type: weapon
slug: battleaxe
icon: sharp-axe
description: A broad axe for one hand.
price: 10
weight: 6
proficiency: martial
hands: one-handed
damage: 1d8
damageTypes: [slashing]
multiplier: 3
