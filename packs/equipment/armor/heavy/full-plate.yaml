name: Full Plate
type: armor
slug: full-plate
icon: chest-armor
description: "Jointed steel from helm to boot, made for one body: refitting a suit costs 2d4 × 100 gp. Its wearer runs
  at only triple speed."
price: 1500
weight: 50
category: heavy
bonus: 8
maxDex: 1
checkPenalty: -6
spellFailure: 35
