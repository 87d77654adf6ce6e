name: Evil Domain
type: domain
slug: evil-domain
icon: evil-book
description: >-
  **Token Pool** (this system's conversion): as you cast an evil spell, add tokens for +1 caster level each. The spell
  and the extra tokens together must fit your rate. **Mana:** +1 caster level with an evil spell. Its spells are
  limited: summon monster IX (evil only).
spells:
  [
    protection-from-good,
    desecrate,
    magic-circle-against-good,
    unholy-blight,
    dispel-good,
    create-undead,
    blasphemy,
    unholy-aura,
    summon-monster-ix,
  ]
modifiers: [{ stat: cl, value: 1, when: [rules:mana, effect:evil] }]
actions:
  - rules: tokens
    time: free
    cost: { by: tokens, variable: true }
    rides: spell
    when: [effect:evil]
    effects: [{ kind: lasting, modifiers: [{ stat: cl, value: "@spent" }] }]
