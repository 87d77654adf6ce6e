name: Bear's Endurance, Mass
type: spell
slug: bears-endurance-mass
icon: polar-bear
description: "Every target has a +4 enhancement bonus to Constitution. The hit points this adds are not temporary
  ones: they are taken away again when the spell ends."
school: transmutation
levels: { cleric: 6, druid: 6, sorcerer: 6, wizard: 6 }
components: [V, S, DF]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: con, value: 4, type: enhancement }] }]
    targets: "@cl"
