name: Owl's Wisdom, Mass
type: spell
slug: owls-wisdom-mass
icon: barn-owl
description: Each subject has a +4 enhancement bonus to Wisdom. Checks, Will saves and save DCs improve, but none
  gains extra spells.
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
    targets: "@cl"
    effects: [{ kind: lasting, modifiers: [{ stat: wis, value: 4, type: enhancement }] }]
