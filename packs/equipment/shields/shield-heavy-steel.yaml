name: Heavy Steel Shield
type: armor
slug: shield-heavy-steel
icon: templar-shield
description: A broad shield of steel. It takes up the whole hand. It can [bash](slug:shield-heavy).
price: 20
weight: 15
category: shield
bonus: 2
checkPenalty: -2
spellFailure: 15
