name: Restoration
type: spell
slug: restoration
icon: health-increase
description: Cures all ability damage, all drain of one ability you choose, negative levels, fatigue and exhaustion,
  and can end magic that lowers one ability. It also gives back one level drained within a day per caster level, at
  the least experience for that level. What was lost by dying stays lost.
school: conjuration
subschool: healing
levels: { cleric: 4, paladin: 4, adept: 4 }
components: [V, S, M]
materialCost: 100
aim: One creature touched
actions:
  - time: round
    timeCount: 3
    range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    intent: help
    partial: true
    choice: { id: ability, options: [str, dex, con, int, wis, cha] }
    effects:
      - { kind: restore, what: abilities }
      - { kind: restore, what: $choice, drain: true }
      - { kind: restore, what: levels }
      - { kind: remove, conditions: [fatigued, exhausted] }
