name: Sledge
type: gear
slug: sledge
icon: stake-hammer
description: A two-handed hammer for smashing things open.
price: 1
weight: 10
