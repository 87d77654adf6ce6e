name: Divine Resistance
type: feat
slug: divine-resistance
icon: aura
description: >-
  You and your allies within 60 ft resist 5 points of cold, electricity and fire, for as many rounds as your Charisma
  modifier. It costs a token, or a turning attempt under Mana.
kind: divine
prerequisites: [{ needs: feat, what: turn-undead }, { needs: feat, what: divine-cleansing }]
actions:
  - cost: { by: turns }
    area: { shape: burst, size: 60, centred: true }
    only: [vs:ally|vs:self]
    intent: help
    duration: { kind: timed, length: "@cha", unit: round, dismissible: true }
    effects:
      - kind: lasting
        modifiers:
          - { stat: resist.cold, value: 5 }
          - { stat: resist.electricity, value: 5 }
          - { stat: resist.fire, value: 5 }
