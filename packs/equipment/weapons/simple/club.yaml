name: Club
type: weapon
slug: club
icon: wood-club
description: A stout length of wood, free to anyone near a tree.
weight: 3
proficiency: simple
hands: one-handed
damage: 1d6
damageTypes: [bludgeoning]
increment: 10
