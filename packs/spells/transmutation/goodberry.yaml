name: Goodberry
type: spell
slug: goodberry
icon: berries-bowl
description: Each enchanted berry is a full meal for a Medium creature and heals 1 hit point. A creature can regain at
  most 8 points a day this way. You and druids of 3rd level or higher can tell the berries from ordinary ones.
school: transmutation
levels: { druid: 1 }
components: [V, S, DF]
aim: 2d4 fresh berries touched
actions:
  - range: touch
    sr: true
    duration: { kind: timed, length: "@cl", unit: day }
    intent: help
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: heal, amount: 1 }]
