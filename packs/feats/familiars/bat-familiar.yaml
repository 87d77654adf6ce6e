name: Bat Familiar
type: feat
slug: bat-familiar
icon: bat
description: >-
  You have +3 on Listen checks while your [bat](slug:bat) is within a mile, and [Alertness](slug:alertness) while it
  is within arm's reach.
kind: feature
familiar: bat
modifiers:
  - { stat: skill.listen, value: 3 }
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
