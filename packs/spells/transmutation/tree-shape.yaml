name: Tree Shape
type: spell
slug: tree-shape
icon: oak
description: You and your gear become a Large tree, shrub or dead trunk that only magic can tell from a real one. You
  keep your senses, hit points and saves, get +10 natural armor and immunity to critical hits, and count as having
  Dexterity 0 and no speed. Dismissing it is a free action.
school: transmutation
levels: { druid: 2, ranger: 3 }
components: [V, S, DF]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: hour, dismissible: true }
    intent: help
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: ac, value: 10, type: natural }
          - { stat: immune.critical }
          - { stat: immobile }
          - { stat: noDex }
