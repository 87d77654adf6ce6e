name: Improved Natural Attack
type: feat
slug: improved-natural-attack
icon: claw-slashes
description: >-
  One natural weapon deals damage as if the creature were a size larger: 1d4 becomes 1d6, 1d6 becomes 1d8, 1d8 becomes
  2d6.
kind: monster
prerequisites: [{ needs: natural-attacks, min: 1 }, { needs: bab, min: 4 }]
choiceKind: natural-weapon
modifiers: [{ stat: weaponStep, when: [weapon:$choice] }]
