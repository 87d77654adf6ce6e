name: Bullseye Lantern
type: gear
slug: bullseye-lantern
icon: lantern
description: A cone of bright light to 60 ft and shadowy to 120 ft, for 6 hours on a pint of [oil](slug:oil).
price: 12
weight: 3
