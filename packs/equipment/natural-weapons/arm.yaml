name: Arm
type: weapon
slug: arm
icon: floating-tentacles
description: >-
  Arms that seize and hold.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [bludgeoning]
