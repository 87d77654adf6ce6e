name: Cat's Grace, Mass
type: spell
slug: cats-grace-mass
icon: hollow-cat
description: Every target has a +4 enhancement bonus to Dexterity. That improves AC, Reflex saves and all else that
  uses the score.
school: transmutation
levels: { bard: 6, druid: 6, sorcerer: 6, wizard: 6 }
components: [V, S, M]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: dex, value: 4, type: enhancement }] }]
    targets: "@cl"
