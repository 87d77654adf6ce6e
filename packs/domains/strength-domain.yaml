name: Strength Domain
type: domain
slug: strength-domain
icon: biceps
description: >-
  **Token Pool** (original rule): as a free action, hold from 1 token up to your rate for a round, for a +2
  enhancement bonus to Strength per token. **Mana:** the same once a day, with a bonus equal to your cleric level.
origin: original
spells:
  [
    enlarge-person,
    bulls-strength,
    magic-vestment,
    spell-immunity,
    righteous-might,
    stoneskin,
    grasping-hand,
    clenched-fist,
    crushing-hand,
  ]
uses: 1
actions:
  - rules: tokens
    time: free
    cost: { by: tokens, variable: true }
    range: personal
    intent: help
    duration: { kind: timed, length: 1, unit: round, dismissible: true }
    effects: [{ kind: lasting, modifiers: [{ stat: str, value: 2 * @spent, type: enhancement }] }]
  - rules: mana
    time: free
    cost: { by: uses }
    range: personal
    intent: help
    duration: { kind: timed, length: 1, unit: round, dismissible: true }
    effects: [{ kind: lasting, modifiers: [{ stat: str, value: "@cl", type: enhancement }] }]
