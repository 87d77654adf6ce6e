name: Repeating Crossbow Bolts
type: gear
slug: bolts-repeating-crossbow
icon: striking-arrows
description: Sold in a case of five that fits either repeating crossbow. A hit destroys one, and half of those that miss are lost.
price: 0.2
weight: 0.2
quantity: 5
ammunition: repeating-bolt
