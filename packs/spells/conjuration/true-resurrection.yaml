name: True Resurrection
type: spell
slug: true-resurrection
icon: enlightenment
description: A willing soul dead no more than 10 years per caster level returns in full health, losing no level,
  Constitution or spells. No body is needed if you identify it beyond doubt. It works on elementals, outsiders,
  victims of death effects and those made undead and since destroyed, but not on constructs, the undead or those dead
  of old age.
school: conjuration
subschool: healing
levels: { cleric: 9 }
components: [V, S, M, DF]
materialCost: 25000
aim: One dead creature, touched or clearly named
actions:
  - time: minute
    timeCount: 10
    range: touch
    sr: true
    intent: help
    only: ["!vs:construct", "!vs:undead"]
    effects:
      - { kind: revive }
      - { kind: restore, what: abilities, when: [vs:dead] }
      - { kind: remove, traits: [poison, disease], when: [vs:dead] }
