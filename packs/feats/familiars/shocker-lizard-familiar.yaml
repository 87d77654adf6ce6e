name: Shocker Lizard Familiar
type: feat
slug: shocker-lizard-familiar
icon: gecko
description: >-
  An improved familiar. You have [Alertness](slug:alertness) while your [shocker lizard](slug:shocker-lizard) is within arm's reach.
kind: feature
familiar: shocker-lizard
joins: summon-familiar
prerequisites:
  - { needs: feat, what: improved-familiar }
  - { needs: arcane-cl, min: 5 }
modifiers:
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
