name: Sting
type: weapon
slug: sting
icon: wasp-sting
description: >-
  A stab of its stinger.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [piercing]
