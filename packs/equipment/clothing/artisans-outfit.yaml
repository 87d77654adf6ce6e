name: Artisan's Outfit
type: gear
slug: artisans-outfit
icon: shirt
description: Working clothes, with an apron for tools.
price: 1
weight: 4
