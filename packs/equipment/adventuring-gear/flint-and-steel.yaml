name: Flint and Steel
type: gear
slug: flint-and-steel
icon: flint-spark
description: Lights a torch in a full-round action.
price: 1
