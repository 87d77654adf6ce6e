name: Obscuring Mist
type: spell
slug: obscuring-mist
icon: fluffy-cloud
description: A motionless mist gives concealment (20% miss chance) at 5 feet and total concealment (50%) beyond, even
  against darkvision. Moderate wind clears it in 4 rounds and strong wind in 1, and fiery spells burn away the part
  they cover. It can't form underwater. Apply it again to whoever enters, and end it on whoever leaves.
school: conjuration
subschool: creation
levels: { cleric: 1, druid: 1, sorcerer: 1, wizard: 1, adept: 1, assassin: 1 }
domains: { air: 1, water: 1 }
components: [V, S]
aim: Mist of 20-ft radius around you, 20 ft high
actions:
  - range: feet
    feet: 20
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    area: { shape: burst, size: 20, centred: true }
    again: true
    anyTime: true
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: missChance, value: 20 }
          - { stat: missChance, value: 50, when: ["!within:5"] }
