name: Favored Enemy
type: feat
slug: favored-enemy
icon: target-arrows
description: >-
  Against one kind of creature, +2 on weapon damage and on Bluff, Listen, Sense Motive, Spot and Survival checks.
  Humanoids and outsiders are chosen by subtype. Picking the same kind again adds another +2.
kind: feature
choiceKind: creature
repeat: 5
modifiers:
  - { stat: damage, value: 2, when: [vs:$choice] }
  - { stat: skill.bluff, value: 2, when: [vs:$choice] }
  - { stat: skill.listen, value: 2, when: [vs:$choice] }
  - { stat: skill.sense-motive, value: 2, when: [vs:$choice] }
  - { stat: skill.spot, value: 2, when: [vs:$choice] }
  - { stat: skill.survival, value: 2, when: [vs:$choice] }
