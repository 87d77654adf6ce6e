name: Chalk
type: gear
slug: chalk
icon: pencil
description: One stick, for marking the way.
price: 0.01
