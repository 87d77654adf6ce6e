name: Cat's Grace
type: spell
slug: cats-grace
icon: cat
description: The target has a +4 enhancement bonus to Dexterity. That improves AC, Reflex saves and all else that uses the score.
school: transmutation
levels: { bard: 2, druid: 2, ranger: 2, sorcerer: 2, wizard: 2, adept: 2, assassin: 2 }
components: [V, S, M]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: dex, value: 4, type: enhancement }] }]
