name: Rogue Bonus Feat
type: feat
slug: rogue-bonus-feat
icon: upgrade
description: One more feat, in place of a rogue ability.
kind: feature
repeat: 4
modifiers: [{ stat: feats, value: 1 }]
