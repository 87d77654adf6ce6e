name: Pseudodragon Familiar
type: feat
slug: pseudodragon-familiar
icon: dragon-spiral
description: >-
  An improved familiar. You have [Alertness](slug:alertness) while your [pseudodragon](slug:pseudodragon) is within arm's reach.
kind: feature
familiar: pseudodragon
joins: summon-familiar
prerequisites:
  - { needs: feat, what: improved-familiar }
  - { needs: arcane-cl, min: 7 }
  - { needs: alignment, what: nonevil }
modifiers:
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
