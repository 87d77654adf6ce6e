name: Water Domain
type: domain
slug: water-domain
icon: big-wave
description: >-
  **Token Pool** (this system's conversion): spend from 1 token up to your rate, and every fire creature within 40 ft
  takes 1d6 damage per token plus your Charisma modifier, with no save. **Mana:** turn fire creatures and rebuke water
  ones as a cleric does the undead, 3 + your Charisma modifier times a day. Its spells are limited: elemental swarm
  (water only).
spells:
  [
    obscuring-mist,
    fog-cloud,
    water-breathing,
    control-water,
    ice-storm,
    cone-of-cold,
    acid-fog,
    horrid-wilting,
    elemental-swarm,
  ]
uses: max(0, 3 + @cha)
actions:
  - rules: tokens
    cost: { by: tokens, variable: true }
    area: { shape: burst, size: 40, centred: true }
    only: [vs:fire]
    intent: harm
    traits: [turning]
    effects: [{ kind: damage, type: untyped, amount: "(@spent)d6 + @cha" }]
  - rules: mana
    name: Turn fire creatures
    cost: { by: uses }
    area: { shape: burst, size: 60, centred: true }
    only: [vs:fire]
    intent: harm
    traits: [turning]
    effects: [{ kind: turn, way: turn }]
  - rules: mana
    name: Rebuke water creatures
    cost: { by: uses }
    area: { shape: burst, size: 60, centred: true }
    only: [vs:water]
    intent: harm
    traits: [turning]
    effects: [{ kind: turn, way: rebuke }]
