name: Grappling Hook
type: gear
slug: grappling-hook
icon: grapple
description: Setting it takes Use Rope DC 10, +2 for each 10 ft thrown.
price: 1
weight: 4
