name: Sealing Wax
type: gear
slug: sealing-wax
icon: wax-seal
description: For closing letters.
price: 1
weight: 1
