name: Sack
type: gear
slug: sack
icon: knapsack
description: A burlap bag with a drawstring.
price: 0.1
weight: 0.5
