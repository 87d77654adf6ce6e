name: Wooden Holy Symbol
type: gear
slug: wooden-holy-symbol
icon: holy-symbol
description: A carved divine focus, for spells and for turning undead.
price: 1
