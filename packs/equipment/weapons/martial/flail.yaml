name: Flail
type: weapon
slug: flail
icon: flail
description: A weight swung on a short chain. It gives +2 on the opposed roll to disarm. It can trip a foe, and may be
  dropped to avoid being tripped in return.
price: 8
weight: 5
proficiency: martial
hands: one-handed
damage: 1d8
damageTypes: [bludgeoning]
properties: [trip]
