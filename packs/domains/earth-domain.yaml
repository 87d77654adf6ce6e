name: Earth Domain
type: domain
slug: earth-domain
icon: stone-pile
description: >-
  **Token Pool** (this system's conversion): spend from 1 token up to your rate, and every air creature within 40 ft
  takes 1d6 damage per token plus your Charisma modifier, with no save. **Mana:** turn air creatures and rebuke earth
  ones as a cleric does the undead, 3 + your Charisma modifier times a day. Its spells are limited: elemental swarm
  (earth only).
spells:
  [
    magic-stone,
    soften-earth-and-stone,
    stone-shape,
    spike-stones,
    wall-of-stone,
    stoneskin,
    earthquake,
    iron-body,
    elemental-swarm,
  ]
uses: max(0, 3 + @cha)
actions:
  - rules: tokens
    cost: { by: tokens, variable: true }
    area: { shape: burst, size: 40, centred: true }
    only: [vs:air]
    intent: harm
    traits: [turning]
    effects: [{ kind: damage, type: untyped, amount: "(@spent)d6 + @cha" }]
  - rules: mana
    name: Turn air creatures
    cost: { by: uses }
    area: { shape: burst, size: 60, centred: true }
    only: [vs:air]
    intent: harm
    traits: [turning]
    effects: [{ kind: turn, way: turn }]
  - rules: mana
    name: Rebuke earth creatures
    cost: { by: uses }
    area: { shape: burst, size: 60, centred: true }
    only: [vs:earth]
    intent: harm
    traits: [turning]
    effects: [{ kind: turn, way: rebuke }]
