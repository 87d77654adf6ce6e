name: Regenerate
type: spell
slug: regenerate
icon: regeneration
description: Heals 4d8 hit points +1 per caster level (at most +35), all nonlethal damage, fatigue and exhaustion.
  Lost limbs, broken bones and ruined organs are made whole in 2d10 rounds, or in one if the severed parts are held in
  place.
school: conjuration
subschool: healing
levels: { cleric: 7, druid: 9 }
domains: { healing: 7 }
components: [V, S, DF]
aim: One living creature touched
actions:
  - time: round
    timeCount: 3
    range: touch
    save: { type: fort, result: negates, harmless: true }
    sr: true
    intent: help
    only: [vs:living]
    partial: true
    effects:
      - { kind: heal, amount: "4d8 + min(@cl, 35)" }
      - { kind: remove, conditions: [fatigued, exhausted] }
