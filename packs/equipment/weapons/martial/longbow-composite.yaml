name: Composite Longbow
type: weapon
slug: longbow-composite
icon: bow-string
description: A laminated bow that shoots [arrows](slug:arrows), even from the saddle. It adds Strength to damage up to
  its rating, which costs 100 gp a point; a weaker archer is at −2 to hit.
price: 100
weight: 3
base: longbow
proficiency: martial
hands: ranged
damage: 1d8
damageTypes: [piercing]
multiplier: 3
increment: 110
ammunition: arrow
strength: rated
