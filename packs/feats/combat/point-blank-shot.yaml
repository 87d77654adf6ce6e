name: Point Blank Shot
type: feat
slug: point-blank-shot
icon: archery-target
description: "+1 to hit and damage with ranged weapons against targets within 30 ft."
fighterBonus: true
modifiers:
  - { stat: attack, value: 1, when: [ranged, within:30] }
  - { stat: damage, value: 1, when: [ranged, within:30] }
