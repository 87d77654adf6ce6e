name: Scythe
type: weapon
slug: scythe
icon: scythe
description: The mower's blade, rehung for war. It can trip a foe, and may be dropped to avoid being tripped in return.
price: 18
weight: 10
proficiency: martial
hands: two-handed
damage: 2d4
damageTypes: [piercing, slashing]
multiplier: 4
properties: [trip]
