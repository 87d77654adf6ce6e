name: Composite Shortbow
type: weapon
slug: shortbow-composite
icon: pocket-bow
description: A small laminated bow that shoots [arrows](slug:arrows). It adds Strength to damage up to its rating,
  which costs 75 gp a point; a weaker archer is at −2 to hit.
price: 75
weight: 2
base: shortbow
proficiency: martial
hands: ranged
damage: 1d6
damageTypes: [piercing]
multiplier: 3
increment: 70
ammunition: arrow
strength: rated
