name: Good Lock
type: gear
slug: good-lock
icon: key-lock
description: Open Lock DC 30.
price: 80
weight: 1
