name: Sling Bullets
type: gear
slug: bullets-sling
icon: stone-pile
description: Lead shot, sold by the ten. A hit destroys one, and half of those that miss are lost.
price: 0.01
weight: 0.5
quantity: 10
ammunition: bullet
