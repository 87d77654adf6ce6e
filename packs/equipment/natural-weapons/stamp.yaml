name: Stamp
type: weapon
slug: stamp
icon: stomp
description: >-
  A heavy foot, brought down.
proficiency: natural
hands: light
damage: 1d6
damageTypes: [bludgeoning]
