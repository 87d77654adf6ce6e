name: Divine Favor
type: spell
slug: divine-favor
icon: sword-brandish
description: Your attacks and weapon damage have a luck bonus of +1 per three caster levels (at least +1, at most +6).
  Spell damage isn't increased.
school: evocation
levels: { cleric: 1, paladin: 1 }
components: [V, S, DF]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: 1, unit: minute }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: attack, value: "max(1, min(@cl / 3, 6))", type: luck }
          - { stat: damage, value: "max(1, min(@cl / 3, 6))", type: luck }
