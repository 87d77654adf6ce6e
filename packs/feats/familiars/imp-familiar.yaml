name: Imp Familiar
type: feat
slug: imp-familiar
icon: imp-laugh
description: >-
  An improved familiar. You have [Alertness](slug:alertness) while your [imp](slug:imp) is within arm's reach.
kind: feature
familiar: imp
joins: summon-familiar
prerequisites:
  - { needs: feat, what: improved-familiar }
  - { needs: arcane-cl, min: 7 }
  - { needs: alignment, what: nonchaotic }
  - { needs: alignment, what: nongood }
modifiers:
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
