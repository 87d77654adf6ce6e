name: Stirge Familiar
type: feat
slug: stirge-familiar
icon: amber-mosquito
description: >-
  An improved familiar. You have [Alertness](slug:alertness) while your [stirge](slug:stirge) is within arm's reach.
kind: feature
familiar: stirge
joins: summon-familiar
prerequisites:
  - { needs: feat, what: improved-familiar }
  - { needs: arcane-cl, min: 5 }
modifiers:
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
