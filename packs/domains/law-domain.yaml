name: Law Domain
type: domain
slug: law-domain
icon: scales
description: >-
  **Token Pool** (this system's conversion): as you cast a lawful spell, add tokens for +1 caster level each. The
  spell and the extra tokens together must fit your rate. **Mana:** +1 caster level with a lawful spell. Its spells
  are limited: summon monster IX (law only).
spells:
  [
    protection-from-chaos,
    calm-emotions,
    magic-circle-against-chaos,
    orders-wrath,
    dispel-chaos,
    hold-monster,
    dictum,
    shield-of-law,
    summon-monster-ix,
  ]
modifiers: [{ stat: cl, value: 1, when: [rules:mana, effect:lawful] }]
actions:
  - rules: tokens
    time: free
    cost: { by: tokens, variable: true }
    rides: spell
    when: [effect:lawful]
    effects: [{ kind: lasting, modifiers: [{ stat: cl, value: "@spent" }] }]
