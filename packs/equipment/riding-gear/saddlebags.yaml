name: Saddlebags
type: gear
slug: saddlebags
icon: shoulder-bag
description: A pair of bags slung behind the saddle.
price: 4
weight: 8
