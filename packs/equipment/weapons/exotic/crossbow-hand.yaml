name: Hand Crossbow
type: weapon
slug: crossbow-hand
icon: crossbow
description: Shot with one hand at no penalty. Loading its [bolts](slug:bolts-hand-crossbow) takes a move action and
  both hands, and provokes.
price: 100
weight: 2
proficiency: exotic
hands: ranged
damage: 1d4
damageTypes: [piercing]
threat: 19
increment: 30
ammunition: hand-bolt
strength: none
properties: [slow-reload]
