name: Siangham
type: weapon
slug: siangham
icon: stiletto
description: A short shaft with a stabbing point. A monk can flurry with it.
price: 3
weight: 1
proficiency: exotic
hands: light
damage: 1d6
damageTypes: [piercing]
properties: [monk]
