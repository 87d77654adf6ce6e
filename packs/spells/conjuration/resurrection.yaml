name: Resurrection
type: spell
slug: resurrection
icon: holy-grail
description: From any scrap of a body dead no more than 10 years per caster level, even dust, a willing soul returns
  in full health with its spells. It loses a level for good (2 Constitution at 1st level). It works on victims of
  death effects and on those made undead and since destroyed, but not on constructs, elementals, outsiders, the undead
  or those dead of old age.
school: conjuration
subschool: healing
levels: { cleric: 7 }
components: [V, S, M, DF]
materialCost: 10000
aim: One dead creature touched
actions:
  - time: minute
    timeCount: 10
    range: touch
    sr: true
    intent: help
    partial: true
    only: ["!vs:construct", "!vs:elemental", "!vs:outsider", "!vs:undead"]
    effects:
      - { kind: revive }
      - { kind: restore, what: abilities, when: [vs:dead] }
      - { kind: remove, traits: [poison, disease], when: [vs:dead] }
