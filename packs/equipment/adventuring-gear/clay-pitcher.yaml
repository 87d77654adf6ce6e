name: Clay Pitcher
type: gear
slug: clay-pitcher
icon: amphora
description: An open jug for the table.
price: 0.02
weight: 5
