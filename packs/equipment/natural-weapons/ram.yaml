name: Ram
type: weapon
slug: ram
icon: ram-profile
description: >-
  A blow with its weight behind it.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [bludgeoning]
