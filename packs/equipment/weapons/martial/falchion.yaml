name: Falchion
type: weapon
slug: falchion
icon: machete
description: A great curved blade for two hands.
price: 75
weight: 8
proficiency: martial
hands: two-handed
damage: 2d4
damageTypes: [slashing]
threat: 18
