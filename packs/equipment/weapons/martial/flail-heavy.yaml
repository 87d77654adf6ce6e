name: Heavy Flail
type: weapon
slug: flail-heavy
icon: flail
description: A two-handed flail. It gives +2 on the opposed roll to disarm. It can trip a foe, and may be dropped to
  avoid being tripped in return.
price: 15
weight: 10
proficiency: martial
hands: two-handed
damage: 1d10
damageTypes: [bludgeoning]
threat: 19
properties: [trip]
