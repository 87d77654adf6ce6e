name: Destruction Domain
type: domain
slug: destruction-domain
icon: demolish
description: >-
  **Token Pool** (this system's conversion): with a melee attack, spend from 1 token up to your rate for +4 to hit and
  +2 damage per token. **Mana:** once a day, a melee attack has +4 to hit and adds your cleric level to its damage.
spells:
  [
    inflict-light-wounds,
    shatter,
    contagion,
    inflict-critical-wounds,
    inflict-light-wounds-mass,
    harm,
    disintegrate,
    earthquake,
    implosion,
  ]
uses: 1
actions:
  - rules: tokens
    time: free
    cost: { by: tokens, variable: true }
    rides: attack
    when: [melee]
    effects: [{ kind: lasting, modifiers: [{ stat: attack, value: 4 }, { stat: damage, value: 2 * @spent }] }]
  - rules: mana
    time: free
    cost: { by: uses }
    rides: attack
    when: [melee]
    effects: [{ kind: lasting, modifiers: [{ stat: attack, value: 4 }, { stat: damage, value: "@cl" }] }]
