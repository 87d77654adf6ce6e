name: Commoner's Weapon
type: feat
slug: commoners-weapon
icon: pitchfork
description: You are proficient with one simple weapon.
kind: feature
choiceKind: weapon
modifiers: [{ stat: proficient.$choice }]
