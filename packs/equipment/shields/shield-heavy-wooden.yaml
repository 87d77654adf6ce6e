name: Heavy Wooden Shield
type: armor
slug: shield-heavy-wooden
icon: viking-shield
description: A broad shield of boards. It takes up the whole hand. It can [bash](slug:shield-heavy).
price: 7
weight: 10
category: shield
bonus: 2
checkPenalty: -2
spellFailure: 15
