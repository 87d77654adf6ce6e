name: Quasit Familiar
type: feat
slug: quasit-familiar
icon: imp
description: >-
  An improved familiar. You have [Alertness](slug:alertness) while your [quasit](slug:quasit) is within arm's reach.
kind: feature
familiar: quasit
joins: summon-familiar
prerequisites:
  - { needs: feat, what: improved-familiar }
  - { needs: arcane-cl, min: 7 }
  - { needs: alignment, what: nonlawful }
  - { needs: alignment, what: nongood }
modifiers:
  - { stat: skill.listen, value: 2, note: with your familiar at hand }
  - { stat: skill.spot, value: 2, note: with your familiar at hand }
