name: Cat Familiar
type: feat
slug: cat-familiar
icon: cat
description: >-
  You have +3 on Move Silently checks while your [cat](slug:cat) is within a mile, and [Alertness](slug:alertness)
  while it is within arm's reach.
kind: feature
familiar: cat
modifiers:
  - { stat: skill.move-silently, value: 3 }
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
