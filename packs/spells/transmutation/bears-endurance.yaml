name: Bear's Endurance
type: spell
slug: bears-endurance
icon: bear-face
description: "The target has a +4 enhancement bonus to Constitution. The hit points this adds are not temporary ones:
  they are taken away again when the spell ends."
school: transmutation
levels: { cleric: 2, druid: 2, ranger: 2, sorcerer: 2, wizard: 2, adept: 2 }
components: [V, S, DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: con, value: 4, type: enhancement }] }]
