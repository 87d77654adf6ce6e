name: Knowledge Domain
type: domain
slug: knowledge-domain
icon: book-cover
description: >-
  **Token Pool** (this system's conversion): as you cast a divination, add tokens for +1 caster level each. The spell
  and the extra tokens together must fit your rate. **Mana:** +1 caster level with a divination. Under both, every
  Knowledge skill is a class skill.
spells:
  [
    detect-secret-doors,
    detect-thoughts,
    clairaudience-clairvoyance,
    divination,
    true-seeing,
    find-the-path,
    legend-lore,
    discern-location,
    foresight,
  ]
modifiers:
  - { stat: cl, value: 1, when: [rules:mana, effect:divination] }
  - { stat: classSkill.knowledge-arcana }
  - { stat: classSkill.knowledge-architecture }
  - { stat: classSkill.knowledge-dungeoneering }
  - { stat: classSkill.knowledge-geography }
  - { stat: classSkill.knowledge-history }
  - { stat: classSkill.knowledge-local }
  - { stat: classSkill.knowledge-nature }
  - { stat: classSkill.knowledge-nobility }
  - { stat: classSkill.knowledge-religion }
  - { stat: classSkill.knowledge-planes }
actions:
  - rules: tokens
    time: free
    cost: { by: tokens, variable: true }
    rides: spell
    when: [effect:divination]
    effects: [{ kind: lasting, modifiers: [{ stat: cl, value: "@spent" }] }]
