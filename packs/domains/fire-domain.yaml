name: Fire Domain
type: domain
slug: fire-domain
icon: flame
description: >-
  **Token Pool** (this system's conversion): spend from 1 token up to your rate, and every water creature within 40 ft
  takes 1d6 damage per token plus your Charisma modifier, with no save. **Mana:** turn water creatures and rebuke fire
  ones as a cleric does the undead, 3 + your Charisma modifier times a day. Its spells are limited: resist energy
  (cold or fire only); elemental swarm (fire only).
spells:
  [
    burning-hands,
    produce-flame,
    resist-energy,
    wall-of-fire,
    fire-shield,
    fire-seeds,
    fire-storm,
    incendiary-cloud,
    elemental-swarm,
  ]
uses: max(0, 3 + @cha)
actions:
  - rules: tokens
    cost: { by: tokens, variable: true }
    area: { shape: burst, size: 40, centred: true }
    only: [vs:water]
    intent: harm
    traits: [turning]
    effects: [{ kind: damage, type: untyped, amount: "(@spent)d6 + @cha" }]
  - rules: mana
    name: Turn water creatures
    cost: { by: uses }
    area: { shape: burst, size: 60, centred: true }
    only: [vs:water]
    intent: harm
    traits: [turning]
    effects: [{ kind: turn, way: turn }]
  - rules: mana
    name: Rebuke fire creatures
    cost: { by: uses }
    area: { shape: burst, size: 60, centred: true }
    only: [vs:fire]
    intent: harm
    traits: [turning]
    effects: [{ kind: turn, way: rebuke }]
