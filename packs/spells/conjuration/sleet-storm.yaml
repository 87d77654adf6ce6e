name: Sleet Storm
type: spell
slug: sleet-storm
icon: snowing
description: Sleet blocks all sight, darkvision too, douses small fires and ices the ground. Walking there is at half
  speed and takes a Balance check (DC 10); a creature that fails gets nowhere that round, and falls if it fails by 5.
  Apply it again to whoever enters, and end it on whoever leaves.
school: conjuration
subschool: creation
descriptors: [cold]
levels: { druid: 3, sorcerer: 3, wizard: 3 }
components: [V, S, M/DF]
aim: A cylinder of 40-ft radius, 20 ft high
actions:
  - range: long
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    area: { shape: burst, size: 40 }
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: lasting, modifiers: [{ stat: missChance, value: 50 }, { stat: halfSpeed }] }]
