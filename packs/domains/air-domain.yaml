name: Air Domain
type: domain
slug: air-domain
icon: whirlwind
description: >-
  **Token Pool** (this system's conversion): spend from 1 token up to your rate, and every earth creature within 40 ft
  takes 1d6 damage per token plus your Charisma modifier, with no save. **Mana:** turn earth creatures and rebuke air
  ones as a cleric does the undead, 3 + your Charisma modifier times a day. Its spells are limited: elemental swarm
  (air only).
spells:
  [
    obscuring-mist,
    wind-wall,
    gaseous-form,
    air-walk,
    control-winds,
    chain-lightning,
    control-weather,
    whirlwind,
    elemental-swarm,
  ]
uses: max(0, 3 + @cha)
actions:
  - rules: tokens
    cost: { by: tokens, variable: true }
    area: { shape: burst, size: 40, centred: true }
    only: [vs:earth]
    intent: harm
    traits: [turning]
    effects: [{ kind: damage, type: untyped, amount: "(@spent)d6 + @cha" }]
  - rules: mana
    name: Turn earth creatures
    cost: { by: uses }
    area: { shape: burst, size: 60, centred: true }
    only: [vs:earth]
    intent: harm
    traits: [turning]
    effects: [{ kind: turn, way: turn }]
  - rules: mana
    name: Rebuke air creatures
    cost: { by: uses }
    area: { shape: burst, size: 60, centred: true }
    only: [vs:air]
    intent: harm
    traits: [turning]
    effects: [{ kind: turn, way: rebuke }]
