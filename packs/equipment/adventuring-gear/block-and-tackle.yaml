name: Block and Tackle
type: gear
slug: block-and-tackle
icon: pulley-hook
description: Pulleys for hoisting heavy loads.
price: 5
weight: 5
