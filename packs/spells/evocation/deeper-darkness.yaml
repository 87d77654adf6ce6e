name: Deeper Darkness
type: spell
slug: deeper-darkness
icon: black-hole-bolas
description: >-
  The object casts gloom for 60 ft, in which everyone has concealment (20% miss chance), even from darkvision and
  low-light vision. Flames and lower-level light spells can't brighten it, but covering the object shuts it off. It
  counters and dispels light spells of its level or lower. Where it overlaps [daylight](slug:daylight), the two cancel
  out. Apply it again to whoever enters, and end it on whoever leaves.
school: evocation
descriptors: [darkness]
levels: { cleric: 3, adept: 3, assassin: 3, blackguard: 3 }
components: [V, M/DF]
aim: One object touched
actions:
  - range: touch
    duration: { kind: timed, length: "@cl", unit: day, dismissible: true }
    intent: help
    area: { shape: burst, size: 60 }
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: lasting, modifiers: [{ stat: missChance, value: 20 }] }]
