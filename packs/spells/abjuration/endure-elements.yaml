name: Endure Elements
type: spell
slug: endure-elements
icon: frostfire
description: The target and its gear are at ease from −50 to 140 °F, with no Fortitude saves for heat or cold. It has
  no protection from fire or cold damage, smoke or lack of air.
school: abjuration
levels: { cleric: 1, druid: 1, paladin: 1, ranger: 1, sorcerer: 1, wizard: 1, adept: 1 }
domains: { sun: 1 }
components: [V, S]
aim: One creature touched
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: 24, unit: hour }
    intent: help
