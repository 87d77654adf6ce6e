name: Waterskin
type: gear
slug: waterskin
icon: waterskin
description: A leather bag of drinking water.
price: 1
weight: 4
