name: Rat Familiar
type: feat
slug: rat-familiar
icon: rat
description: >-
  You have +2 on Fortitude saves while your [rat](slug:rat) is within a mile, and [Alertness](slug:alertness) while it
  is within arm's reach.
kind: feature
familiar: rat
modifiers:
  - { stat: fort, value: 2 }
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
