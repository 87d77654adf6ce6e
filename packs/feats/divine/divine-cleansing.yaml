name: Divine Cleansing
type: feat
slug: divine-cleansing
icon: holy-water
description: >-
  You and your allies within 60 ft have a +2 sacred bonus on Fortitude saves, for as many rounds as your Charisma
  modifier. It costs a token, or a turning attempt under Mana.
kind: divine
prerequisites: [{ needs: feat, what: turn-undead }]
actions:
  - cost: { by: turns }
    area: { shape: burst, size: 60, centred: true }
    only: [vs:ally|vs:self]
    intent: help
    duration: { kind: timed, length: "@cha", unit: round, dismissible: true }
    effects: [{ kind: lasting, modifiers: [{ stat: fort, value: 2, type: sacred }] }]
