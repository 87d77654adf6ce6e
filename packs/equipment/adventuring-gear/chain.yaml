name: Chain
type: gear
slug: chain
icon: crossed-chains
description: "Ten feet of iron links: hardness 10, 5 hit points, Strength DC 26 to burst."
price: 30
weight: 2
