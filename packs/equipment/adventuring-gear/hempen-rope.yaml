name: Hempen Rope
type: gear
slug: hempen-rope
icon: rope-coil
description: "Fifty feet: 2 hit points, Strength DC 23 to burst."
price: 1
weight: 10
