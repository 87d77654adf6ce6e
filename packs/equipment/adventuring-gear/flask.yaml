name: Flask
type: gear
slug: flask
icon: water-flask
description: An empty flask with a stopper.
price: 0.03
weight: 1.5
