name: Chaos Domain
type: domain
slug: chaos-domain
icon: vortex
description: >-
  **Token Pool** (this system's conversion): as you cast a chaotic spell, add tokens for +1 caster level each. The
  spell and the extra tokens together must fit your rate. **Mana:** +1 caster level with a chaotic spell. Its spells
  are limited: summon monster IX (chaos only).
spells:
  [
    protection-from-law,
    shatter,
    magic-circle-against-law,
    chaos-hammer,
    dispel-law,
    animate-objects,
    word-of-chaos,
    cloak-of-chaos,
    summon-monster-ix,
  ]
modifiers: [{ stat: cl, value: 1, when: [rules:mana, effect:chaotic] }]
actions:
  - rules: tokens
    time: free
    cost: { by: tokens, variable: true }
    rides: spell
    when: [effect:chaotic]
    effects: [{ kind: lasting, modifiers: [{ stat: cl, value: "@spent" }] }]
