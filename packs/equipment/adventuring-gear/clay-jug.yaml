name: Clay Jug
type: gear
slug: clay-jug
icon: jug
description: Holds a gallon, and has a stopper.
price: 0.03
weight: 9
