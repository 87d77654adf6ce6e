name: Bull's Strength, Mass
type: spell
slug: bulls-strength-mass
icon: charging-bull
description: Every target has a +4 enhancement bonus to Strength. That improves melee attacks, damage and all else
  that uses the score.
school: transmutation
levels: { cleric: 6, druid: 6, sorcerer: 6, wizard: 6 }
components: [V, S, M/DF]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: str, value: 4, type: enhancement }] }]
    targets: "@cl"
