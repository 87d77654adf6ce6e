name: Heavy Mace
type: weapon
slug: mace-heavy
icon: flanged-mace
description: A flanged metal head with enough weight to dent plate.
price: 12
weight: 8
proficiency: simple
hands: one-handed
damage: 1d8
damageTypes: [bludgeoning]
