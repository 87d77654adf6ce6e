name: Shovel
type: gear
slug: shovel
icon: spade
description: For digging in, or digging up.
price: 2
weight: 8
