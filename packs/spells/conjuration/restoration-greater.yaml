name: Restoration, Greater
type: spell
slug: restoration-greater
icon: heart-wings
description: Cures all ability damage and drain, negative levels, fatigue, exhaustion, insanity and confusion, and
  ends all magic that lowers abilities. It gives back every level drained within a week per caster level. What was
  lost by dying stays lost.
school: conjuration
subschool: healing
levels: { cleric: 7 }
components: [V, S, XP]
xpCost: 500
aim: One creature touched
actions:
  - time: minute
    timeCount: 10
    range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    intent: help
    partial: true
    effects:
      - { kind: restore, what: abilities }
      - { kind: restore, what: abilities, drain: true }
      - { kind: restore, what: levels }
      - kind: remove
        conditions: [fatigued, exhausted, confused]
        spells: [ray-of-enfeeblement, touch-of-idiocy]
