name: Hide Armor
type: armor
slug: hide
icon: fur-shirt
description: Thick pelts in stiff layers. Having no metal, it suits a druid.
price: 15
weight: 25
category: medium
bonus: 3
maxDex: 4
checkPenalty: -3
spellFailure: 20
