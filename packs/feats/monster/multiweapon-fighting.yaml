name: Multiweapon Fighting
type: feat
slug: multiweapon-fighting
icon: all-for-one
description: With weapons in several hands, the penalty is 2 smaller for the main hand and 6 smaller for each other.
kind: monster
prerequisites: [{ needs: dex, min: 13 }, { needs: note, what: At least three hands }]
modifiers:
  - { stat: attack, value: 2, when: [two-weapons] }
  - { stat: attack, value: 4, when: [two-weapons, off-hand] }
