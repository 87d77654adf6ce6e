name: Short Sword
type: weapon
slug: sword-short
icon: gladius
description: A thrusting sword, often carried in the off hand.
price: 10
weight: 2
proficiency: martial
hands: light
damage: 1d6
damageTypes: [piercing]
threat: 19
