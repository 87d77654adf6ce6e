name: Restoration, Lesser
type: spell
slug: restoration-lesser
icon: heart-plus
description: For one ability you choose, this either cures 1d4 points of damage or ends magic that lowers it; drain is
  beyond it. It also ends fatigue, and eases exhaustion to fatigue.
school: conjuration
subschool: healing
levels: { cleric: 2, druid: 2, paladin: 1 }
components: [V, S]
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
      - { kind: restore, what: $choice, amount: 1d4 }
      - { kind: remove, conditions: [fatigued, exhausted] }
      - { kind: lasting, conditions: [fatigued], when: [vs:exhausted] }
