name: Belt Pouch
type: gear
slug: belt-pouch
icon: swap-bag
description: A small leather purse.
price: 1
weight: 0.5
