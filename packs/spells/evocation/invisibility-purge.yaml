name: Invisibility Purge
type: spell
slug: invisibility-purge
icon: eye-target
description: Nothing can be invisible while it is within 5 feet per caster level of you.
school: evocation
levels: { cleric: 3 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    area: { shape: burst, size: 5 * @cl, centred: true }
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: lasting, modifiers: [{ stat: immune.invisible }] }]
