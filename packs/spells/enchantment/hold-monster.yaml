name: Hold Monster
type: spell
slug: hold-monster
icon: manacles
description: The target is paralyzed and can't even speak, though it is aware and breathing; a winged flier drops and
  a swimmer may drown. On each of its turns it can spend a full round on a new save to break free.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 4, sorcerer: 5, wizard: 5 }
domains: { law: 6 }
components: [V, S, M/DF]
aim: One living creature
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    traits: [paralysis]
    only: [vs:living]
    effects:
      - { kind: lasting, conditions: [paralyzed] }
      - { kind: remove, spells: [hold-monster], on: save, later: { after: 1, unit: round, times: "@cl - 1" } }
