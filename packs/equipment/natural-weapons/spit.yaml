name: Spit
type: weapon
slug: spit
icon: spill
description: >-
  A gob that need only touch.
proficiency: natural
damage: 0
damageTypes: [untyped]
hands: ranged
strength: none
properties: [touch]
