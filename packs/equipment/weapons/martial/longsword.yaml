name: Longsword
type: weapon
slug: longsword
icon: broadsword
description: The straight, two-edged sword of knights and soldiers.
price: 15
weight: 4
proficiency: martial
hands: one-handed
damage: 1d8
damageTypes: [slashing]
threat: 19
