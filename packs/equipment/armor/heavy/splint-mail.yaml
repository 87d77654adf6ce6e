name: Splint Mail
type: armor
slug: splint-mail
icon: lamellar
description: Upright strips of metal riveted to leather, with gauntlets. Its wearer runs at only triple speed.
price: 200
weight: 45
category: heavy
bonus: 6
maxDex: 0
checkPenalty: -7
spellFailure: 40
