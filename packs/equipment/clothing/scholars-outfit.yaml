name: Scholar's Outfit
type: gear
slug: scholars-outfit
icon: graduate-cap
description: A gown, a cap and soft shoes.
price: 5
weight: 6
