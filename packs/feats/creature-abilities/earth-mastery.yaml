name: Earth Mastery
type: feat
slug: earth-mastery
icon: stone-sphere
description: >-
  It has +1 to hit and damage while it and its foe both stand on the ground, and −4 against a foe in the air or the
  water.
kind: special
modifiers:
  - { stat: attack, value: 1, note: if both it and its foe touch the ground }
  - { stat: damage, value: 1, note: if both it and its foe touch the ground }
  - { stat: attack, value: -4, note: if its foe is in the air or the water }
  - { stat: damage, value: -4, note: if its foe is in the air or the water }
