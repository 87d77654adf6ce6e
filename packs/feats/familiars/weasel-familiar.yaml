name: Weasel Familiar
type: feat
slug: weasel-familiar
icon: ermine
description: >-
  You have +2 on Reflex saves while your [weasel](slug:weasel) is within a mile, and [Alertness](slug:alertness) while
  it is within arm's reach.
kind: feature
familiar: weasel
modifiers:
  - { stat: ref, value: 2 }
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
