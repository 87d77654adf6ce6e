name: Light Hammer
type: weapon
slug: hammer-light
icon: flat-hammer
description: A small war hammer that throws well.
price: 1
weight: 2
proficiency: martial
hands: light
damage: 1d4
damageTypes: [bludgeoning]
increment: 20
