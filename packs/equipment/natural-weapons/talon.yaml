name: Talon
type: weapon
slug: talon
icon: bird-claw
description: >-
  Hooked feet that rip.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [piercing, slashing]
