name: Heavy Crossbow
type: weapon
slug: crossbow-heavy
icon: crossbow
description: "Wound with a winch: loading takes a full-round action and provokes. It shoots
  [bolts](slug:bolts-crossbow), at −4 with one hand."
price: 50
weight: 8
proficiency: simple
hands: ranged
damage: 1d10
damageTypes: [piercing]
threat: 19
increment: 120
ammunition: bolt
strength: none
properties: [slow-reload]
