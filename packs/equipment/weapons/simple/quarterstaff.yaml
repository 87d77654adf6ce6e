name: Quarterstaff
type: weapon
slug: quarterstaff
icon: bo
description: A plain pole of hard wood. Both ends can strike, as a one-handed and a light weapon. A monk can flurry with it.
weight: 4
proficiency: simple
hands: two-handed
damage: 1d6
damageTypes: [bludgeoning]
otherDamage: 1d6
otherDamageTypes: [bludgeoning]
properties: [monk]
