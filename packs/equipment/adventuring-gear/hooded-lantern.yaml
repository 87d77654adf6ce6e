name: Hooded Lantern
type: gear
slug: hooded-lantern
icon: old-lantern
description: Bright light to 30 ft and shadowy to 60 ft, for 6 hours on a pint of [oil](slug:oil).
price: 7
weight: 2
