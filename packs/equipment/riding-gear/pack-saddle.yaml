name: Pack Saddle
type: gear
slug: pack-saddle
icon: saddle
description: A frame for baggage, with no seat.
price: 5
weight: 15
