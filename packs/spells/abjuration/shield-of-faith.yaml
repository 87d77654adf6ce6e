name: Shield of Faith
type: spell
slug: shield-of-faith
icon: cross-shield
description: The subject has a +2 deflection bonus to AC, +1 per six caster levels (at most +5 in all).
school: abjuration
levels: { cleric: 1 }
components: [V, S, M]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects:
      - kind: lasting
        modifiers: [{ stat: ac, value: "min(2 + @cl / 6, 5)", type: deflection }]
