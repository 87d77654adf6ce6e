name: Cloudkill
type: spell
slug: cloudkill
icon: poison-cloud
description: A poisonous fog blocks sight and kills living creatures of up to 3 Hit Dice with no save. Those of 4 to 6
  die on a failed Fortitude save, and otherwise take 1d4 Constitution damage. Stronger ones take 1d4 Constitution
  damage, halved by a save. It strikes on each of your turns, held breath or not, and rolls 10 ft a round away from
  you, sinking into low places. It can't enter liquids. End its concealment on whoever leaves.
school: conjuration
subschool: creation
levels: { sorcerer: 5, wizard: 5 }
components: [V, S]
aim: Cloud of 20-ft radius, 20 ft high
actions:
  - range: medium
    save: { type: fort, result: partial }
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    only: [vs:living]
    area: { shape: burst, size: 20 }
    again: true
    partial: true
    traits: [poison]
    effects:
      - { kind: kill, maxHd: 3, on: always }
      - { kind: kill, minHd: 4, maxHd: 6, on: fail }
      - { kind: ability, ability: con, amount: 1d4, minHd: 4, maxHd: 6, on: save }
      - { kind: ability, ability: con, amount: 1d4, minHd: 7, on: fail }
      - { kind: ability, ability: con, amount: 2d2 - 2, minHd: 7, on: save }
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
