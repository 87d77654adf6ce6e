name: Slam
type: weapon
slug: slam
icon: punch
description: >-
  A blow of a limb or of the whole body.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [bludgeoning]
