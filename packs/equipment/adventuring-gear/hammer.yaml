name: Hammer
type: gear
slug: hammer
icon: claw-hammer
description: A workman's hammer, for nails and pitons.
price: 0.5
weight: 2
