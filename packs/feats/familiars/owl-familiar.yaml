name: Owl Familiar
type: feat
slug: owl-familiar
icon: owl
description: >-
  You have +3 on Spot checks in shadows while your [owl](slug:owl) is within a mile, and [Alertness](slug:alertness)
  while it is within arm's reach.
kind: feature
familiar: owl
modifiers:
  - { stat: skill.spot, value: 3, note: in shadows }
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
