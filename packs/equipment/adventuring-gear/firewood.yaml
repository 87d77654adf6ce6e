name: Firewood
type: gear
slug: firewood
icon: wood-pile
description: Enough for one day's fire.
price: 0.01
weight: 20
