name: Studded Leather
type: armor
slug: studded-leather
icon: leather-armor
description: Supple leather set closely with rivets.
price: 25
weight: 20
category: light
bonus: 3
maxDex: 5
checkPenalty: -1
spellFailure: 15
