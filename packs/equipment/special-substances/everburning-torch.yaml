name: Everburning Torch
type: gear
slug: everburning-torch
icon: primitive-torch
description: "A heatless flame that never goes out: bright light to 20 ft and shadowy to 40 ft."
price: 110
weight: 1
