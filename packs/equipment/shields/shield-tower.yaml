name: Tower Shield
type: armor
slug: shield-tower
icon: roman-shield
description: A wooden wall as tall as its bearer, who attacks at −2. By giving up all attacks, the bearer can take
  total cover behind it, though not from spells that pick a target. It can't bash.
price: 30
weight: 45
category: tower
bonus: 4
maxDex: 2
checkPenalty: -10
spellFailure: 50
