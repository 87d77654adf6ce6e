name: Warhammer
type: weapon
slug: warhammer
icon: warhammer
description: An iron head on a haft for one hand.
price: 12
weight: 5
proficiency: martial
hands: one-handed
damage: 1d8
damageTypes: [bludgeoning]
multiplier: 3
