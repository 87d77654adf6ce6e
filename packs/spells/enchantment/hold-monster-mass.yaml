name: Hold Monster, Mass
type: spell
slug: hold-monster-mass
icon: crossed-chains
description: The targets are paralyzed and can't even speak, though they are aware and breathing; winged fliers drop
  and swimmers may drown. On its turn each can spend a full round on a new save to break free.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { sorcerer: 9, wizard: 9 }
components: [V, S, F/DF]
aim: Any number of living creatures, all within 30 ft of each other
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    intent: harm
    traits: [paralysis]
    only: [vs:living]
    targets: 99
    effects:
      - { kind: lasting, conditions: [paralyzed] }
      - { kind: remove, spells: [hold-monster-mass], on: save, later: { after: 1, unit: round, times: "@cl - 1" } }
