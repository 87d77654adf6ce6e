name: Two-Weapon Fighting
type: feat
slug: two-weapon-fighting
icon: crossed-swords
description: >-
  With a weapon in each hand, your penalty is 2 smaller for the main hand and 6 smaller for the other: −4 on both, or
  −2 with a light off-hand weapon.
fighterBonus: true
prerequisites: [{ needs: dex, min: 15 }]
modifiers:
  - { stat: attack, value: 2, when: [two-weapons] }
  - { stat: attack, value: 4, when: [two-weapons, off-hand] }
