name: Arrows
type: gear
slug: arrows
icon: quiver
description: For any bow, sold by the twenty. A hit destroys one, and half of those that miss are lost.
price: 0.05
weight: 0.15
quantity: 20
ammunition: arrow
