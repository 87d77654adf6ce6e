name: Spiked Chain
type: weapon
slug: chain-spiked
icon: wavy-chains
description: A barbed chain that strikes both at 10 ft and close by. Weapon Finesse applies to it. It gives +2 on the
  opposed roll to disarm. It can trip a foe, and may be dropped to avoid being tripped in return.
price: 25
weight: 10
proficiency: exotic
hands: two-handed
damage: 2d4
damageTypes: [piercing]
properties: [reach, finesse, trip]
