name: Fishing Net
type: gear
slug: fishing-net
icon: fishing-net
description: Twenty-five square feet of mesh.
price: 4
weight: 5
