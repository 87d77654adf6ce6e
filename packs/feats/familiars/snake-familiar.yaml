name: Snake Familiar
type: feat
slug: snake-familiar
icon: rattlesnake
description: >-
  You have +3 on Bluff checks while your [snake](slug:snake-tiny-viper) is within a mile, and
  [Alertness](slug:alertness) while it is within arm's reach.
kind: feature
familiar: snake-tiny-viper
modifiers:
  - { stat: skill.bluff, value: 3 }
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
