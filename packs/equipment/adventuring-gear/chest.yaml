name: Chest
type: gear
slug: chest
icon: chest
description: An empty wooden chest with a hinged lid.
price: 2
weight: 25
