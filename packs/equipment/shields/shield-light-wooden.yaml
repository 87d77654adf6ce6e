name: Light Wooden Shield
type: armor
slug: shield-light-wooden
icon: round-shield
description: A small shield of boards. The hand behind it can hold something, but not wield it. It can [bash](slug:shield-light).
price: 3
weight: 5
category: shield
bonus: 1
checkPenalty: -1
spellFailure: 5
