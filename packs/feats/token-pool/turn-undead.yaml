name: Turn Undead
type: feat
slug: turn-undead
icon: holy-symbol
description: >-
  As a standard action, spend from 1 token up to your rate. Every undead within 40 ft, friend or foe, takes 1d6
  positive energy damage per token plus your Charisma modifier, less its turn resistance. There is no save.
kind: pool
offered: tokens
prerequisites: [{ needs: cl, min: 1 }]
actions:
  - rules: tokens
    cost: { by: turns, variable: true }
    area: { shape: burst, size: 40, centred: true }
    only: [vs:undead]
    intent: harm
    traits: [turning]
    effects: [{ kind: damage, type: positive, amount: "(@spent)d6 + @cha" }]
