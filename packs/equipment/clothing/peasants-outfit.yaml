name: Peasant's Outfit
type: gear
slug: peasants-outfit
icon: t-shirt
description: A rough smock, and rags for the feet.
price: 0.1
weight: 2
