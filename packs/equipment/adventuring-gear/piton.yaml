name: Piton
type: gear
slug: piton
icon: nails
description: An iron spike with an eye for a rope.
price: 0.1
weight: 0.5
