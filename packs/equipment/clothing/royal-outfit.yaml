name: Royal Outfit
type: gear
slug: royal-outfit
icon: imperial-crown
description: Silk, fur and gold thread. The crown is not included.
price: 200
weight: 15
