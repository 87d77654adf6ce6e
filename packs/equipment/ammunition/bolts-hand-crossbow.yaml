name: Hand Crossbow Bolts
type: gear
slug: bolts-hand-crossbow
icon: arrow-flights
description: Small bolts, sold by the ten. A hit destroys one, and half of those that miss are lost.
price: 0.1
weight: 0.1
quantity: 10
ammunition: hand-bolt
