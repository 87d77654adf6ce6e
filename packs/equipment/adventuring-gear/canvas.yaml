name: Canvas
type: gear
slug: canvas
icon: rolled-cloth
description: A square yard of heavy cloth.
price: 0.1
weight: 1
