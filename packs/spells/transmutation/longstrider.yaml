name: Longstrider
type: spell
slug: longstrider
icon: walking-boot
description: Your land speed, and no other, has a 10-foot enhancement bonus.
school: transmutation
levels: { druid: 1, ranger: 1 }
domains: { travel: 1 }
components: [V, S, M]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    intent: help
    effects: [{ kind: lasting, modifiers: [{ stat: speed, value: 10, type: enhancement }] }]
