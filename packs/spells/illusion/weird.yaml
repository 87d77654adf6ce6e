name: Weird
type: spell
slug: weird
icon: terror
description: Each target sees its worst fear come for it, and is unharmed if it disbelieves with a Will save.
  Otherwise it dies of fright unless it makes a Fortitude save. Even then it spends a round stunned, and takes 3d6
  damage and 1d4 Strength damage.
school: illusion
subschool: phantasm
descriptors: [fear, mind-affecting]
levels: { sorcerer: 9, wizard: 9 }
components: [V, S]
aim: Any number of living creatures, all within 30 ft of each other
actions:
  - range: medium
    save: { type: fort, result: partial, first: will }
    sr: true
    intent: harm
    targets: 99
    only: [vs:living]
    effects:
      - { kind: kill, on: fail }
      - { kind: damage, amount: 3d6, on: save }
      - { kind: ability, ability: str, amount: 1d4, on: save }
      - { kind: lasting, conditions: [stunned], length: 1, unit: round, on: save }
