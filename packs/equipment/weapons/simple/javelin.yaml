name: Javelin
type: weapon
slug: javelin
icon: thrown-spear
description: A light spear made for throwing. In melee it is at −4 to hit.
price: 1
weight: 2
proficiency: simple
hands: ranged
damage: 1d6
damageTypes: [piercing]
increment: 30
