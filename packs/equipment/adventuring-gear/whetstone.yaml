name: Whetstone
type: gear
slug: whetstone
icon: stone-block
description: Keeps an edge on a blade.
price: 0.02
weight: 1
