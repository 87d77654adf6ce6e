name: Light Pick
type: weapon
slug: pick-light
icon: war-pick
description: A short steel beak that puts a whole blow on one point.
price: 4
weight: 3
proficiency: martial
hands: light
damage: 1d4
damageTypes: [piercing]
multiplier: 4
