name: Solid Fog
type: spell
slug: solid-fog
icon: fog
description: Thick fog gives concealment at 5 ft and total concealment beyond. Creatures in it move at 5 ft, can't
  take 5-ft steps, and take −2 on melee attacks and damage; ranged weapons are useless, though rays work. Each 10 ft
  of it takes 1d6 off falling damage. A wind of 31 mph or more clears it in a round. End its effects on whoever leaves.
school: conjuration
subschool: creation
levels: { sorcerer: 4, wizard: 4 }
components: [V, S, M]
aim: Fog in a 20-ft radius, 20 ft high
actions:
  - range: medium
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    area: { shape: burst, size: 20 }
    traits: [binding]
    again: true
    anyTime: true
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: speedLimit, value: 5 }
          - { stat: attack, value: -2, when: [melee], note: while in the fog }
          - { stat: damage, value: -2, when: [melee], note: while in the fog }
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
