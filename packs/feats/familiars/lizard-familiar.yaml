name: Lizard Familiar
type: feat
slug: lizard-familiar
icon: gecko
description: >-
  You have +3 on Climb checks while your [lizard](slug:lizard) is within a mile, and [Alertness](slug:alertness) while
  it is within arm's reach.
kind: feature
familiar: lizard
modifiers:
  - { stat: skill.climb, value: 3 }
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
