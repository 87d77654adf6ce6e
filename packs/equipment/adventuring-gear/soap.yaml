name: Soap
type: gear
slug: soap
icon: soap
description: A pound of it.
price: 0.5
weight: 1
