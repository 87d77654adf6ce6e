name: Light Crossbow
type: weapon
slug: crossbow-light
icon: crossbow
description: "Spanned with a lever: loading takes a move action and provokes. It shoots [bolts](slug:bolts-crossbow),
  at −2 with one hand."
price: 35
weight: 4
proficiency: simple
hands: ranged
damage: 1d8
damageTypes: [piercing]
threat: 19
increment: 80
ammunition: bolt
strength: none
properties: [slow-reload]
