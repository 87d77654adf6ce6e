name: Throwing Axe
type: weapon
slug: axe-throwing
icon: tomahawk
description: A small axe balanced to turn in the air.
price: 8
weight: 2
proficiency: martial
hands: light
damage: 1d6
damageTypes: [slashing]
increment: 10
