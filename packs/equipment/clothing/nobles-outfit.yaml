name: Noble's Outfit
type: gear
slug: nobles-outfit
icon: large-dress
description: Costly, and meant to look it. It wants a signet ring and 100 gp of jewelry.
price: 75
weight: 10
