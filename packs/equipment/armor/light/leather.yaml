name: Leather Armor
type: armor
slug: leather
icon: leather-vest
description: A hardened leather cuirass, with softer leather at the joints.
price: 10
weight: 15
category: light
bonus: 2
maxDex: 6
spellFailure: 10
