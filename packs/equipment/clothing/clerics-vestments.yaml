name: Cleric's Vestments
type: gear
slug: clerics-vestments
icon: robe
description: Robes for the temple rather than the road.
price: 5
weight: 6
