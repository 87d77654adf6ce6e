name: Chainmail
type: armor
slug: chainmail
icon: chain-mail
description: A full suit of linked rings over padding, with gauntlets.
price: 150
weight: 40
category: medium
bonus: 5
maxDex: 2
checkPenalty: -5
spellFailure: 30
