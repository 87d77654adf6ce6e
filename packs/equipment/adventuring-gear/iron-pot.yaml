name: Iron Pot
type: gear
slug: iron-pot
icon: cooking-pot
description: A camp cooking pot.
price: 0.5
weight: 10
