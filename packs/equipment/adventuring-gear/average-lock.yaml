name: Average Lock
type: gear
slug: average-lock
icon: padlock
description: Open Lock DC 25.
price: 40
weight: 1
