name: Clay Mug
type: gear
slug: clay-mug
icon: beer-stein
description: A plain tankard.
price: 0.02
weight: 1
