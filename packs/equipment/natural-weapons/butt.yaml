name: Butt
type: weapon
slug: butt
icon: ram
description: >-
  A blow of its head.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [bludgeoning]
