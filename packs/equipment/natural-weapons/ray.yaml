name: Ray
type: weapon
slug: ray
icon: ringed-beam
description: >-
  A beam that need only touch.
proficiency: natural
damage: 0
damageTypes: [untyped]
hands: ranged
strength: none
properties: [touch]
