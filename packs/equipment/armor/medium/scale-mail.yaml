name: Scale Mail
type: armor
slug: scale-mail
icon: scale-mail
description: Overlapping metal scales on a leather coat, with gauntlets.
price: 50
weight: 30
category: medium
bonus: 4
maxDex: 3
checkPenalty: -4
spellFailure: 25
