name: Fox's Cunning, Mass
type: spell
slug: foxs-cunning-mass
icon: fox-tail
description: Each subject has a +4 enhancement bonus to Intelligence. Checks and save DCs improve, but none gains
  extra spells or skill points.
school: transmutation
levels: { bard: 6, sorcerer: 6, wizard: 6 }
components: [V, S, M/DF]
aim: One creature per level, all within 30 ft of each other
actions:
  - range: close
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
    targets: "@cl"
    effects: [{ kind: lasting, modifiers: [{ stat: int, value: 4, type: enhancement }] }]
