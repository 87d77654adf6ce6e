name: Ten-Foot Pole
type: gear
slug: ten-foot-pole
icon: bo
description: For touching what you would rather not.
price: 0.2
weight: 8
