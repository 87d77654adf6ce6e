name: Healing Domain
type: domain
slug: healing-domain
icon: healing
description: >-
  **Token Pool** (this system's conversion): as you cast a healing spell, add tokens for +1 caster level each. The
  spell and the extra tokens together must fit your rate. **Mana:** +1 caster level with a healing spell.
spells:
  [
    cure-light-wounds,
    cure-moderate-wounds,
    cure-serious-wounds,
    cure-critical-wounds,
    cure-light-wounds-mass,
    heal,
    regenerate,
    cure-critical-wounds-mass,
    heal-mass,
  ]
modifiers: [{ stat: cl, value: 1, when: [rules:mana, effect:healing] }]
actions:
  - rules: tokens
    time: free
    cost: { by: tokens, variable: true }
    rides: spell
    when: [effect:healing]
    effects: [{ kind: lasting, modifiers: [{ stat: cl, value: "@spent" }] }]
