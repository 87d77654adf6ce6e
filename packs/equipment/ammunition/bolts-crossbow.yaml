name: Crossbow Bolts
type: gear
slug: bolts-crossbow
icon: heavy-arrow
description: For a light or heavy crossbow, sold by the ten. A hit destroys one, and half of those that miss are lost.
price: 0.1
weight: 0.1
quantity: 10
ammunition: bolt
