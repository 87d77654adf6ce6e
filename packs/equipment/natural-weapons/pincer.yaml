name: Pincer
type: weapon
slug: pincer
icon: crab-claw
description: >-
  A claw that closes.
proficiency: natural
hands: light
damage: 1d4
damageTypes: [bludgeoning, slashing]
