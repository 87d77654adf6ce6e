name: Aid
type: spell
slug: aid
icon: heart-plus
description: The target gets 1d8 temporary hit points, +1 per caster level (at most +10). Its attacks and its saves
  against fear have a +1 morale bonus.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { cleric: 2, adept: 2 }
domains: { good: 2, luck: 2 }
components: [V, S, DF]
aim: One living creature touched
actions:
  - range: touch
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    only: [vs:living]
    effects:
      - kind: lasting
        modifiers:
          - { stat: attack, value: 1, type: morale }
          - { stat: save, value: 1, type: morale, when: [effect:fear] }
      - { kind: temp, amount: "1d8 + min(@cl, 10)" }
