name: Bedroll
type: gear
slug: bedroll
icon: sleeping-bag
description: A thin mattress and cover that roll up tight.
price: 0.1
weight: 5
