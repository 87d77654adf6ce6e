name: Virtue
type: spell
slug: virtue
icon: heart-plus
description: Your touch grants 1 temporary hit point.
school: transmutation
levels: { cleric: 0, druid: 0, paladin: 1 }
components: [V, S, DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: fort, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 1, unit: minute }
    intent: help
    effects: [{ kind: temp, amount: 1 }]
