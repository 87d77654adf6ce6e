name: Light Steel Shield
type: armor
slug: shield-light-steel
icon: bordered-shield
description: A small shield of steel. The hand behind it can hold something, but not wield it. It can [bash](slug:shield-light).
price: 9
weight: 6
category: shield
bonus: 1
checkPenalty: -1
spellFailure: 5
