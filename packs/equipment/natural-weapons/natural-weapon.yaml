name: Natural Weapon
type: weapon
slug: natural-weapon
icon: bestial-fangs
description: >-
  A part of its body that it fights with.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [bludgeoning]
