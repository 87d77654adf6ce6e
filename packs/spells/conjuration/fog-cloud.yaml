name: Fog Cloud
type: spell
slug: fog-cloud
icon: fog
description: The fog gives concealment (20% miss chance) at 5 feet and total concealment (50%) beyond, even against
  darkvision. Moderate wind clears it in 4 rounds and strong wind in 1. It can't form underwater. Apply it again to
  whoever enters, and end it on whoever leaves.
school: conjuration
subschool: creation
levels: { druid: 2, sorcerer: 2, wizard: 2 }
domains: { water: 2 }
components: [V, S]
aim: Fog of 20-ft radius, 20 ft high
actions:
  - range: medium
    duration: { kind: timed, length: 10 * @cl, unit: minute }
    intent: harm
    area: { shape: burst, size: 20 }
    again: true
    anyTime: true
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: missChance, value: 20 }
          - { stat: missChance, value: 50, when: ["!within:5"] }
