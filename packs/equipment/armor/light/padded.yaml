name: Padded Armor
type: armor
slug: padded
icon: armor-vest
description: Quilted layers of cloth.
price: 5
weight: 10
category: light
bonus: 1
maxDex: 8
spellFailure: 5
