name: Acid Fog
type: spell
slug: acid-fog
icon: poison-gas
description: Everything in this thick, caustic fog takes 2d6 acid damage when you cast it and on each of your later
  turns. It gives concealment at 5 ft and total concealment beyond. Creatures inside move at 5 ft, can't take a 5-ft
  step, take −2 on melee attacks and damage, and can't use ranged weapons to any effect. Only a wind of 31 mph or more
  clears it. End its effects on whoever leaves.
school: conjuration
subschool: creation
descriptors: [acid]
levels: { sorcerer: 6, wizard: 6 }
domains: { water: 7 }
components: [V, S, M/DF]
aim: Fog of 20-ft radius, 20 ft high
actions:
  - range: medium
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    area: { shape: burst, size: 20 }
    again: true
    partial: true
    effects: [{ kind: damage, amount: 2d6, type: acid }]
  - name: Hidden in the fog
    rides: sequel
    range: medium
    area: { shape: burst, size: 20 }
    duration: { kind: timed }
    intent: harm
    effects:
      - kind: lasting
        modifiers:
          - { stat: missChance, value: 20 }
          - { stat: missChance, value: 50, when: ["!within:5"] }
  - name: Hampered by the fog
    rides: sequel
    range: medium
    area: { shape: burst, size: 20 }
    duration: { kind: timed }
    intent: harm
    traits: [binding]
    effects:
      - kind: lasting
        modifiers:
          - { stat: speedLimit, value: 5 }
          - { stat: attack, value: -2, when: [melee] }
          - { stat: damage, value: -2, when: [melee] }
