name: Gore
type: weapon
slug: gore
icon: bull-horns
description: >-
  A thrust of horns or tusks.
proficiency: natural
hands: light
damage: 1d6
damageTypes: [piercing]
