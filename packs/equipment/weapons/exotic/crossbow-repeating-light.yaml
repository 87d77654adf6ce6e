name: Repeating Light Crossbow
type: weapon
slug: crossbow-repeating-light
icon: crossbow
description: The smaller repeater, fed from a case of five [bolts](slug:bolts-repeating-crossbow) as a free action. A
  new case takes a full-round action and provokes.
price: 250
weight: 6
proficiency: exotic
hands: ranged
damage: 1d8
damageTypes: [piercing]
threat: 19
increment: 80
ammunition: repeating-bolt
strength: none
