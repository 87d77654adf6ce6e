name: Exotic Weapon Proficiency
type: feat
slug: exotic-weapon-proficiency
icon: nunchaku
description: >-
  You use one exotic weapon without the −4 for lack of training. The bastard sword and the dwarven waraxe also need
  Strength 13.
fighterBonus: true
prerequisites: [{ needs: bab, min: 1 }]
choiceKind: exotic-weapon
modifiers: [{ stat: proficient.$choice }]
