name: Longbow
type: weapon
slug: longbow
icon: bow-arrow
description: A tall bow that shoots [arrows](slug:arrows), too long to use from the saddle. A Strength penalty applies
  to its damage, but a bonus does not.
price: 75
weight: 3
proficiency: martial
hands: ranged
damage: 1d8
damageTypes: [piercing]
multiplier: 3
increment: 100
ammunition: arrow
strength: penalty
