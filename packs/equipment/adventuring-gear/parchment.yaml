name: Parchment
type: gear
slug: parchment
icon: scroll-unfurled
description: One sheet of scraped hide.
price: 0.2
