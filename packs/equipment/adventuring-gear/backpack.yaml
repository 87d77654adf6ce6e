name: Backpack
type: gear
slug: backpack
icon: backpack
description: A leather pack with shoulder straps.
price: 2
weight: 2
