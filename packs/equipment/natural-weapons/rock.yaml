name: Rock
type: weapon
slug: rock
icon: rock
description: >-
  A boulder, as a giant throws it.
proficiency: natural
damage: 2d6
damageTypes: [bludgeoning]
hands: ranged
increment: 120
