name: Nunchaku
type: weapon
slug: nunchaku
icon: nunchaku
description: Two rods joined by a cord. A monk can flurry with it. It gives +2 on the opposed roll to disarm.
price: 2
weight: 2
proficiency: exotic
hands: light
damage: 1d6
damageTypes: [bludgeoning]
properties: [monk]
