name: Protection Domain
type: domain
slug: protection-domain
icon: bordered-shield
description: >-
  **Token Pool** (this system's conversion): hold from 1 token up to your rate, and a creature that you touch has a +2
  resistance bonus per token on its next save within the hour. **Mana:** the same once a day, with a bonus equal to
  your cleric level.
spells:
  [
    sanctuary,
    shield-other,
    protection-from-energy,
    spell-immunity,
    spell-resistance,
    antimagic-field,
    repulsion,
    mind-blank,
    prismatic-sphere,
  ]
uses: 1
actions:
  - rules: tokens
    cost: { by: tokens, variable: true }
    range: touch
    intent: help
    duration: { kind: timed, length: 1, unit: hour, dismissible: true }
    effects: [{ kind: lasting, modifiers: [{ stat: save, value: 2 * @spent, type: resistance }], until: used }]
  - rules: mana
    cost: { by: uses }
    range: touch
    intent: help
    duration: { kind: timed, length: 1, unit: hour, dismissible: true }
    effects: [{ kind: lasting, modifiers: [{ stat: save, value: "@cl", type: resistance }], until: used }]
