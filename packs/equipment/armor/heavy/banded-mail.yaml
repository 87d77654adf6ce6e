name: Banded Mail
type: armor
slug: banded-mail
icon: layered-armor
description: Overlapping hoops of metal on mail, with gauntlets. Its wearer runs at only triple speed.
price: 250
weight: 35
category: heavy
bonus: 6
maxDex: 1
checkPenalty: -6
spellFailure: 35
