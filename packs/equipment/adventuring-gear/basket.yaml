name: Basket
type: gear
slug: basket
icon: basket
description: Woven wicker with a handle.
price: 0.4
weight: 1
