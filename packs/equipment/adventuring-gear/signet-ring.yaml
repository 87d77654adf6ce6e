name: Signet Ring
type: gear
slug: signet-ring
icon: skull-signet
description: Presses its owner's mark into wax.
price: 5
