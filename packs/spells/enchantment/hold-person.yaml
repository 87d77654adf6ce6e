name: Hold Person
type: spell
slug: hold-person
icon: handcuffed
description: The target is paralyzed and can't even speak, though it is aware and breathing; a winged flier drops and
  a swimmer may drown. On each of its turns it can spend a full round on a new save to break free.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 2, cleric: 2, sorcerer: 3, wizard: 3 }
components: [V, S, F/DF]
aim: One humanoid
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    traits: [paralysis]
    only: [vs:humanoid]
    effects:
      - { kind: lasting, conditions: [paralyzed] }
      - { kind: remove, spells: [hold-person], on: save, later: { after: 1, unit: round, times: "@cl - 1" } }
