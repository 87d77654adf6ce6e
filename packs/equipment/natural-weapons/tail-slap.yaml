name: Tail Slap
type: weapon
slug: tail-slap
icon: spiked-tail
description: >-
  A heavy swing of its tail.
proficiency: natural
hands: light
damage: 1d6
damageTypes: [bludgeoning]
