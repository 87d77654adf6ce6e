name: Fox's Cunning
type: spell
slug: foxs-cunning
icon: fox-head
description: The subject has a +4 enhancement bonus to Intelligence. Checks and save DCs improve, but it gains no
  extra spells or skill points.
school: transmutation
levels: { bard: 2, sorcerer: 2, wizard: 2, assassin: 2 }
components: [V, S, M/DF]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: int, value: 4, type: enhancement }] }]
