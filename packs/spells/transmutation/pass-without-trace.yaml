name: Pass without Trace
type: spell
slug: pass-without-trace
icon: footprint
description: The subjects leave no tracks and no scent on any terrain, so only magic can trail them.
school: transmutation
levels: { druid: 1, ranger: 1, assassin: 2 }
components: [V, S, DF]
aim: One creature touched per level
actions:
  - range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    intent: help
    targets: "@cl"
