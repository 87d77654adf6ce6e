name: Eagle's Splendor, Mass
type: spell
slug: eagles-splendor-mass
icon: eagle-emblem
description: Every target has a +4 enhancement bonus to Charisma. That improves skills and spell DCs based on the
  score, but gives no bonus spells.
school: transmutation
levels: { bard: 6, cleric: 6, sorcerer: 6, wizard: 6 }
components: [V, S, M/DF]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: cha, value: 4, type: enhancement }] }]
    targets: "@cl"
