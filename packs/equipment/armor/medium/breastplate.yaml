name: Breastplate
type: armor
slug: breastplate
icon: breastplate
description: Shaped steel for chest and back, with a helmet and greaves.
price: 200
weight: 30
category: medium
bonus: 5
maxDex: 3
checkPenalty: -4
spellFailure: 25
