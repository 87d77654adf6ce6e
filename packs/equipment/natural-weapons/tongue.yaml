name: Tongue
type: weapon
slug: tongue
icon: tongue
description: >-
  A lash of its tongue.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [bludgeoning]
