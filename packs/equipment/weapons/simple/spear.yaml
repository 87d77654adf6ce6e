name: Spear
type: weapon
slug: spear
icon: barbed-spear
description: A two-handed spear that can also be thrown. Readied against a charge, it deals double damage.
price: 2
weight: 6
proficiency: simple
hands: two-handed
damage: 1d8
damageTypes: [piercing]
multiplier: 3
increment: 20
