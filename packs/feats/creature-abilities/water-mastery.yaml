name: Water Mastery
type: feat
slug: water-mastery
icon: big-wave
description: >-
  +1 on attack and damage rolls if both it and its foe touch water, and −4 if it or its foe touches the ground.
kind: special
modifiers:
  - { stat: attack, value: 1, note: if both it and its foe touch water }
  - { stat: damage, value: 1, note: if both it and its foe touch water }
  - { stat: attack, value: -4, note: if it or its foe touches the ground }
  - { stat: damage, value: -4, note: if it or its foe touches the ground }
