name: Toad Familiar
type: feat
slug: toad-familiar
icon: frog
description: >-
  You have 3 more hit points while your [toad](slug:toad) is within a mile, and [Alertness](slug:alertness) while it
  is within arm's reach.
kind: feature
familiar: toad
modifiers:
  - { stat: hp, value: 3 }
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
