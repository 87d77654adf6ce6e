name: Formian Worker Familiar
type: feat
slug: formian-worker-familiar
icon: ant
description: >-
  An improved familiar. You have [Alertness](slug:alertness) while your [formian worker](slug:formian-worker) is within arm's reach.
kind: feature
familiar: formian-worker
joins: summon-familiar
prerequisites:
  - { needs: feat, what: improved-familiar }
  - { needs: arcane-cl, min: 7 }
  - { needs: alignment, what: nonchaotic }
modifiers:
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
