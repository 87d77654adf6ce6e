name: Silver Holy Symbol
type: gear
slug: silver-holy-symbol
icon: holy-symbol
description: A divine focus that works just as a wooden one does, and looks better.
price: 25
weight: 1
