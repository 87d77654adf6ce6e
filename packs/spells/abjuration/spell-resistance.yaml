name: Spell Resistance
type: spell
slug: spell-resistance
icon: aura
description: The subject has spell resistance of 12 + your caster level.
school: abjuration
levels: { cleric: 5 }
domains: { magic: 5, protection: 5 }
components: [V, S, DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: sr, value: 12 + @cl }] }]
