name: Artisan's Tools
type: gear
slug: artisans-tools
icon: toolbox
description: The tools of one craft. Working without them is at −2.
price: 5
weight: 5
