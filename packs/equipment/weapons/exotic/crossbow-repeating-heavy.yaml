name: Repeating Heavy Crossbow
type: weapon
slug: crossbow-repeating-heavy
icon: crossbow
description: A lever feeds it from a case of five [bolts](slug:bolts-repeating-crossbow) as a free action. A new case
  takes a full-round action and provokes.
price: 400
weight: 12
proficiency: exotic
hands: ranged
damage: 1d10
damageTypes: [piercing]
threat: 19
increment: 120
ammunition: repeating-bolt
strength: none
