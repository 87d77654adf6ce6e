name: Good Domain
type: domain
slug: good-domain
icon: angel-wings
description: >-
  **Token Pool** (this system's conversion): as you cast a good spell, add tokens for +1 caster level each. The spell
  and the extra tokens together must fit your rate. **Mana:** +1 caster level with a good spell. Its spells are
  limited: summon monster IX (good only).
spells:
  [
    protection-from-evil,
    aid,
    magic-circle-against-evil,
    holy-smite,
    dispel-evil,
    blade-barrier,
    holy-word,
    holy-aura,
    summon-monster-ix,
  ]
modifiers: [{ stat: cl, value: 1, when: [rules:mana, effect:good] }]
actions:
  - rules: tokens
    time: free
    cost: { by: tokens, variable: true }
    rides: spell
    when: [effect:good]
    effects: [{ kind: lasting, modifiers: [{ stat: cl, value: "@spent" }] }]
