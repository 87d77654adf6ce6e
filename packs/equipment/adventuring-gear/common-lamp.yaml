name: Common Lamp
type: gear
slug: common-lamp
icon: magic-lamp
description: Bright light to 15 ft and shadowy to 30 ft, for 6 hours on a pint of [oil](slug:oil).
price: 0.1
weight: 1
