name: Darkness
type: spell
slug: darkness
icon: eclipse
description: >-
  The object casts gloom for 20 ft, in which everyone has concealment (20% miss chance), even from darkvision and
  low-light vision. Flames and lower-level light spells can't brighten it, but covering the object shuts it off. It
  counters and dispels light spells of its level or lower. Apply it again to whoever enters, and end it on whoever
  leaves.
school: evocation
descriptors: [darkness]
levels: { bard: 2, cleric: 2, sorcerer: 2, wizard: 2, adept: 2, assassin: 2, blackguard: 2 }
components: [V, M/DF]
aim: One object touched
actions:
  - range: touch
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
    intent: help
    area: { shape: burst, size: 20 }
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: lasting, modifiers: [{ stat: missChance, value: 20 }] }]
