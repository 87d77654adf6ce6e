name: Spike
type: weapon
slug: spike
icon: spikes
description: >-
  A spine, flung from its body.
proficiency: natural
damage: 1d8
damageTypes: [piercing]
hands: ranged
increment: 180
