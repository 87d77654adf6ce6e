name: Orc Double Axe
type: weapon
slug: axe-orc-double
icon: crossed-axes
description: An axe head at each end of one haft. Both ends can strike, as a one-handed and a light weapon.
price: 60
weight: 15
proficiency: exotic
hands: two-handed
damage: 1d8
damageTypes: [slashing]
multiplier: 3
otherDamage: 1d8
otherMultiplier: 3
otherDamageTypes: [slashing]
