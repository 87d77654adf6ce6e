name: Whip
type: weapon
slug: whip
icon: whip
description: It lashes at up to 15 ft, but threatens nothing and provokes when used. It can't hurt anyone with an
  armor bonus, or with natural armor of +3 or more. Weapon Finesse applies to it. It gives +2 on the opposed roll to
  disarm. It can trip a foe, and may be dropped to avoid being tripped in return.
price: 1
weight: 2
proficiency: exotic
hands: one-handed
damage: 1d3
damageTypes: [slashing]
properties: [reach, finesse, nonlethal, trip]
