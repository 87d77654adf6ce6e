name: Greatclub
type: weapon
slug: greatclub
icon: spiked-bat
description: A two-handed cudgel, often bound with iron.
price: 5
weight: 8
proficiency: martial
hands: two-handed
damage: 1d10
damageTypes: [bludgeoning]
