name: Glass Bottle
type: gear
slug: glass-bottle
icon: wine-bottle
description: An empty wine bottle with a cork.
price: 2
