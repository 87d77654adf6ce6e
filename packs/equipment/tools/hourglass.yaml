name: Hourglass
type: gear
slug: hourglass
icon: hourglass
description: Measures an hour in sand.
price: 25
weight: 1
