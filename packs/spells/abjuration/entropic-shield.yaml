name: Entropic Shield
type: spell
slug: entropic-shield
icon: shield-bounces
description: A field of churning color gives a 20% miss chance to every ranged attack roll against you, rays included.
  Effects that need no attack roll pass through.
school: abjuration
levels: { cleric: 1 }
domains: { luck: 1 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    effects:
      - { kind: lasting, modifiers: [{ stat: missChance, value: 20, when: [ranged] }] }
