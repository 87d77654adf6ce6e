name: Divine Power
type: spell
slug: divine-power
icon: biceps
description: Your base attack bonus rises to your character level, with any extra attacks that brings. You also get +6
  Strength (enhancement), and as many temporary hit points as your caster level.
school: evocation
levels: { cleric: 4 }
domains: { war: 4 }
components: [V, S, DF]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: round }
    intent: help
    effects:
      - kind: lasting
        modifiers:
          - { stat: bab, value: "max(0, @level - @bab)" }
          - { stat: str, value: 6, type: enhancement }
      - { kind: temp, amount: "@cl" }
