name: Stinking Cloud
type: spell
slug: stinking-cloud
icon: poison-cloud
description: Foul fog gives concealment at 5 ft and total concealment beyond. Living creatures in it save each round
  on your turn, or are nauseated while they stay and for 1d4+1 rounds after. A moderate wind clears it in 4 rounds,
  and a strong one in 1. End its concealment on whoever leaves.
school: conjuration
subschool: creation
levels: { sorcerer: 3, wizard: 3 }
components: [V, S, M]
aim: A cloud of 20-ft radius, 20 ft high
actions:
  - range: medium
    save: { type: fort, result: negates }
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    area: { shape: burst, size: 20 }
    only: [vs:living]
    again: true
    partial: true
    effects: [{ kind: lasting, conditions: [nauseated], length: 1d4 + 1, unit: round, stays: true }]
  - name: Hidden in the cloud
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
