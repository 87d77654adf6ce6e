name: Halberd
type: weapon
slug: halberd
icon: halberd
description: An axe, a spike and a hook on one shaft. Readied against a charge, it deals double damage. It can trip a
  foe, and may be dropped to avoid being tripped in return.
price: 10
weight: 12
proficiency: martial
hands: two-handed
damage: 1d10
damageTypes: [piercing, slashing]
multiplier: 3
properties: [trip]
