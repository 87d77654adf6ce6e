name: Chain Shirt
type: armor
slug: chain-shirt
icon: mail-shirt
description: Mail for the body that leaves the limbs free. A steel cap goes with it.
price: 100
weight: 25
category: light
bonus: 4
maxDex: 4
checkPenalty: -2
spellFailure: 20
