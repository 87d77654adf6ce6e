name: Plant Domain
type: domain
slug: plant-domain
icon: vine-leaf
description: >-
  **Token Pool** (this system's conversion): hold from 1 token up to your rate, and plant creatures within 40 ft that
  have at most 2 Hit Dice per token cower for 10 rounds. **Mana:** plant creatures can be rebuked or commanded, by the
  rules for the undead, 3 + your Charisma modifier times a day. Under both, Knowledge (nature) is a class skill.
spells:
  [
    entangle,
    barkskin,
    plant-growth,
    command-plants,
    wall-of-thorns,
    repel-wood,
    animate-plants,
    control-plants,
    shambler,
  ]
modifiers: [{ stat: classSkill.knowledge-nature }]
uses: max(0, 3 + @cha)
actions:
  - rules: tokens
    cost: { by: tokens, variable: true }
    area: { shape: burst, size: 40, centred: true }
    only: [vs:plant]
    intent: harm
    traits: [turning]
    duration: { kind: timed, length: 10, unit: round, dismissible: true }
    effects: [{ kind: lasting, conditions: [cowering], maxHd: 2 * @spent }]
  - rules: mana
    name: Rebuke plants
    cost: { by: uses }
    area: { shape: burst, size: 60, centred: true }
    only: [vs:plant]
    intent: harm
    traits: [turning]
    effects: [{ kind: turn, way: rebuke }]
