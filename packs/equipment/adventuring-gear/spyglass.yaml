name: Spyglass
type: gear
slug: spyglass
icon: spyglass
description: Shows distant things at twice the size.
price: 1000
weight: 1
