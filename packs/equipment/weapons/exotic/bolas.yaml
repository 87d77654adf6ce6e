name: Bolas
type: weapon
slug: bolas
icon: bolas
description: Weights on cords, which can trip a foe at range with no risk of being tripped in return.
price: 5
weight: 2
proficiency: exotic
hands: ranged
damage: 1d4
damageTypes: [bludgeoning]
increment: 10
properties: [nonlethal, trip]
