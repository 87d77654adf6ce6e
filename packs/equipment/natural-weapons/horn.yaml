name: Horn
type: weapon
slug: horn
icon: rhinoceros-horn
description: >-
  A thrust of one horn.
proficiency: natural
hands: light
damage: 1d6
damageTypes: [piercing]
