name: Paper
type: gear
slug: paper
icon: folded-paper
description: One sheet, made from rags.
price: 0.4
