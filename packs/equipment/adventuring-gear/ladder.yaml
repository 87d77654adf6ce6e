name: Ladder
type: gear
slug: ladder
icon: ladder
description: Ten feet of wooden rungs.
price: 0.05
weight: 20
