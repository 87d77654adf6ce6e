name: Explorer's Outfit
type: gear
slug: explorers-outfit
icon: pirate-coat
description: Hard-wearing boots, leathers and cloak, with many pockets.
price: 10
weight: 8
