name: Tentacle
type: weapon
slug: tentacle
icon: suckered-tentacle
description: >-
  A lash of a boneless limb.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [bludgeoning]
