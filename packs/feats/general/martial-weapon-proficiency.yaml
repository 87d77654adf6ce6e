name: Martial Weapon Proficiency
type: feat
slug: martial-weapon-proficiency
icon: broadsword
description: You use one martial weapon without the −4 for lack of training.
choiceKind: martial-weapon
modifiers: [{ stat: proficient.$choice }]
