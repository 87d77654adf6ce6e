name: Winter Blanket
type: gear
slug: winter-blanket
icon: blanket
description: Thick wool for cold nights.
price: 0.5
weight: 3
