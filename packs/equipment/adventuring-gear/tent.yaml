name: Tent
type: gear
slug: tent
icon: camping-tent
description: Canvas shelter, with poles and pegs.
price: 10
weight: 20
