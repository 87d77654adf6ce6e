name: Bite
type: weapon
slug: bite
icon: sharp-lips
description: >-
  Jaws that crush, pierce and cut.
proficiency: natural
hands: light
damage: 1d6
damageTypes: [bludgeoning, piercing, slashing]
