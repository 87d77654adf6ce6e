name: Guisarme
type: weapon
slug: guisarme
icon: spear-hook
description: A hooked blade on a pole. It strikes at 10 ft, but not at an adjacent foe. It can trip a foe, and may be
  dropped to avoid being tripped in return.
price: 9
weight: 12
proficiency: martial
hands: two-handed
damage: 2d4
damageTypes: [slashing]
multiplier: 3
properties: [reach, trip]
