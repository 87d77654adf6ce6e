name: Water Clock
type: gear
slug: water-clock
icon: clockwork
description: A dripping timepiece that must stand still, and drifts by up to half an hour a day.
price: 1000
weight: 200
