name: Hawk Familiar
type: feat
slug: hawk-familiar
icon: hawk-emblem
description: >-
  You have +3 on Spot checks in bright light while your [hawk](slug:hawk) is within a mile, and
  [Alertness](slug:alertness) while it is within arm's reach.
kind: feature
familiar: hawk
modifiers:
  - { stat: skill.spot, value: 3, note: in bright light }
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
