name: Owl's Wisdom
type: spell
slug: owls-wisdom
icon: owl
description: The subject has a +4 enhancement bonus to Wisdom. Checks, Will saves and save DCs improve, but it gains
  no extra spells.
school: transmutation
levels: { cleric: 2, druid: 2, paladin: 2, ranger: 2, sorcerer: 2, wizard: 2 }
components: [V, S, M/DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: wis, value: 4, type: enhancement }] }]
