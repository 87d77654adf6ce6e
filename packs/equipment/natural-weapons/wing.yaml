name: Wing
type: weapon
slug: wing
icon: bat-wing
description: >-
  A buffet of a wing.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [bludgeoning]
