name: Water Mastery
type: feat
slug: water-mastery
icon: big-wave
description: >-
  It has +1 to hit and damage while it and its foe are both in contact with water, and −4 while either stands on the
  ground.
kind: special
modifiers:
  - { stat: attack, value: 1, note: if both it and its foe touch water }
  - { stat: damage, value: 1, note: if both it and its foe touch water }
  - { stat: attack, value: -4, note: if it or its foe touches the ground }
  - { stat: damage, value: -4, note: if it or its foe touches the ground }
