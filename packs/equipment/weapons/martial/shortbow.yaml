name: Shortbow
type: weapon
slug: shortbow
icon: pocket-bow
description: A small bow that shoots [arrows](slug:arrows), even from the saddle. A Strength penalty applies to its
  damage, but a bonus does not.
price: 30
weight: 2
proficiency: martial
hands: ranged
damage: 1d6
damageTypes: [piercing]
multiplier: 3
increment: 60
ammunition: arrow
strength: penalty
