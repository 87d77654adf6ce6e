name: Claw
type: weapon
slug: claw
icon: claws
description: >-
  Sharp nails that rip.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [piercing, slashing]
