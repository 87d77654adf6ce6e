name: Feed
type: gear
slug: feed
icon: grain
description: A day's grain for a horse, pony or mule.
price: 0.05
weight: 10
