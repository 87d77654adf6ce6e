name: Bull's Strength
type: spell
slug: bulls-strength
icon: bull
description: The target has a +4 enhancement bonus to Strength. That improves melee attacks, damage and all else that
  uses the score.
school: transmutation
levels: { cleric: 2, druid: 2, paladin: 2, sorcerer: 2, wizard: 2, adept: 2, blackguard: 2 }
domains: { strength: 2 }
components: [V, S, M/DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: str, value: 4, type: enhancement }] }]
