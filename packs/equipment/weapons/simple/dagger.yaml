name: Dagger
type: weapon
slug: dagger
icon: plain-dagger
description: A short blade for stabbing, cutting or throwing. Hiding it on yourself gets +2 on Sleight of Hand.
price: 2
weight: 1
proficiency: simple
hands: light
damage: 1d4
damageTypes: [piercing, slashing]
threat: 19
increment: 10
