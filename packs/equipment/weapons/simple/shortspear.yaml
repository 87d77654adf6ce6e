name: Shortspear
type: weapon
slug: shortspear
icon: stone-spear
description: A spear short enough to thrust or throw with one hand.
price: 1
weight: 3
proficiency: simple
hands: one-handed
damage: 1d6
damageTypes: [piercing]
increment: 20
