name: Dire Flail
type: weapon
slug: flail-dire
icon: flail
description: A staff with a chained weight at each end. Both ends can strike, as a one-handed and a light weapon. It
  gives +2 on the opposed roll to disarm. It can trip a foe, and may be dropped to avoid being tripped in return.
price: 90
weight: 10
proficiency: exotic
hands: two-handed
damage: 1d8
damageTypes: [bludgeoning]
otherDamage: 1d8
otherDamageTypes: [bludgeoning]
properties: [trip]
