name: Animal Domain
type: domain
slug: animal-domain
icon: wolf-head
description: >-
  **Token Pool** (this system's conversion): hold 1 token to [speak with animals](slug:speak-with-animals) for a
  minute per caster level. **Mana:** the same, once a day. Its spells are limited: summon nature's ally IV (animals
  only); summon nature's ally VIII (animals only). Under both, Knowledge (nature) is a class skill.
spells:
  [
    calm-animals,
    hold-animal,
    dominate-animal,
    summon-natures-ally-iv,
    commune-with-nature,
    antilife-shell,
    animal-shapes,
    summon-natures-ally-viii,
    shapechange,
  ]
modifiers: [{ stat: classSkill.knowledge-nature }]
uses: 1
actions:
  - rules: tokens
    cost: { by: tokens }
    range: personal
    intent: help
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
  - rules: mana
    cost: { by: uses }
    range: personal
    intent: help
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
