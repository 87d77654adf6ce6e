name: Resistance
type: spell
slug: resistance
icon: cape
description: The subject has a +1 resistance bonus on saves.
school: abjuration
levels: { bard: 0, cleric: 0, druid: 0, paladin: 1, sorcerer: 0, wizard: 0 }
components: [V, S, M/DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 1, unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: save, value: 1, type: resistance }] }]
