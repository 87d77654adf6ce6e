name: Trail Rations
type: gear
slug: trail-rations
icon: sliced-bread
description: Dry food for one day.
price: 0.5
weight: 1
