name: Incorporeal Touch
type: weapon
slug: incorporeal-touch
icon: shadow-grasp
description: >-
  A bodiless hand that passes through armor and shields, though not through force.
proficiency: natural
hands: light
damage: 0
damageTypes: [untyped]
strength: none
properties: [touch]
