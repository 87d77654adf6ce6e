name: Hold Animal
type: spell
slug: hold-animal
icon: bear-head
description: The animal is paralyzed, though aware and breathing; a flier drops and a swimmer may drown. On each of
  its turns it can spend a full round on a new save to break free.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { druid: 2, ranger: 2 }
domains: { animal: 2 }
components: [V, S]
aim: One animal
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    traits: [paralysis]
    only: [vs:animal]
    effects:
      - { kind: lasting, conditions: [paralyzed] }
      - { kind: remove, spells: [hold-animal], on: save, later: { after: 1, unit: round, times: "@cl - 1" } }
