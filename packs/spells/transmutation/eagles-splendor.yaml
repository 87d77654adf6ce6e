name: Eagle's Splendor
type: spell
slug: eagles-splendor
icon: eagle-head
description: The target has a +4 enhancement bonus to Charisma. That improves skills and spell DCs based on the score,
  but gives no bonus spells.
school: transmutation
levels: { bard: 2, cleric: 2, paladin: 2, sorcerer: 2, wizard: 2, blackguard: 2 }
components: [V, S, M/DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: cha, value: 4, type: enhancement }] }]
