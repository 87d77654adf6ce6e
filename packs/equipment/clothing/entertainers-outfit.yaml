name: Entertainer's Outfit
type: gear
slug: entertainers-outfit
icon: jester-hat
description: Bright clothes, cut for tumbling.
price: 3
weight: 4
