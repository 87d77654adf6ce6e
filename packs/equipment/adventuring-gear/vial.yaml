name: Vial
type: gear
slug: vial
icon: vial
description: Holds an ounce of ink or potion.
price: 1
weight: 0.1
