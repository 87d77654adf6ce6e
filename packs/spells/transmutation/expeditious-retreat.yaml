name: Expeditious Retreat
type: spell
slug: expeditious-retreat
icon: run
description: Your land speed has a 30-ft enhancement bonus, which lengthens your jumps too. Other ways of moving are no faster.
school: transmutation
levels: { bard: 1, sorcerer: 1, wizard: 1 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: speed, value: 30, type: enhancement }] }]
