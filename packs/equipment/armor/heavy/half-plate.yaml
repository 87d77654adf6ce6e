name: Half-Plate
type: armor
slug: half-plate
icon: abdominal-armor
description: Plates strapped over mail, with gauntlets. Its wearer runs at only triple speed.
price: 600
weight: 50
category: heavy
bonus: 7
maxDex: 0
checkPenalty: -7
spellFailure: 40
