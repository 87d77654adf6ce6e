name: Sai
type: weapon
slug: sai
icon: sai
description: A blunt prong between two guards. A monk can flurry with it. It gives +4 on the opposed roll to disarm.
price: 1
weight: 1
proficiency: exotic
hands: light
damage: 1d4
damageTypes: [bludgeoning]
increment: 10
properties: [monk]
