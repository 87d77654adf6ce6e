name: Raven Familiar
type: feat
slug: raven-familiar
icon: raven
description: >-
  You have +3 on Appraise checks while your [raven](slug:raven) is within a mile, and [Alertness](slug:alertness)
  while it is within arm's reach. It speaks one language of your choice.
kind: feature
familiar: raven
modifiers:
  - { stat: skill.appraise, value: 3 }
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
