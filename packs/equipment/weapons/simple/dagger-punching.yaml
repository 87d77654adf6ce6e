name: Punching Dagger
type: weapon
slug: dagger-punching
icon: broad-dagger
description: A blade that stands out from the fist, with the whole arm behind its point.
price: 2
weight: 1
proficiency: simple
hands: light
damage: 1d4
damageTypes: [piercing]
multiplier: 3
