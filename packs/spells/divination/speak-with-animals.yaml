name: Speak with Animals
type: spell
slug: speak-with-animals
icon: paw-print
description: You can talk with animals. They are no friendlier or cleverer for it, though one that likes you may do you a favor.
school: divination
levels: { bard: 3, druid: 1, ranger: 1 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: help
