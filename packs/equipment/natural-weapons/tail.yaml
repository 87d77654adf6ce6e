name: Tail
type: weapon
slug: tail
icon: reptile-tail
description: >-
  A lash of its tail.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [bludgeoning]
