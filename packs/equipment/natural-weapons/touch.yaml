name: Touch
type: weapon
slug: touch
icon: skeletal-hand
description: >-
  It need only make contact.
proficiency: natural
hands: light
damage: 0
damageTypes: [untyped]
strength: none
properties: [touch]
