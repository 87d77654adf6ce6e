name: Arcane Sight, Greater
type: spell
slug: arcane-sight-greater
icon: all-seeing-eye
description: Your eyes shine blue, and without concentrating you see the place and strength of every magic aura within
  120 ft. A standard action spent on a creature tells you whether it has spells or spell-like abilities, arcane or
  divine, and how strong its best remaining one is. You also know which spells and magical effects are active on all
  that you see, though this doesn't identify items.
school: divination
levels: { sorcerer: 7, wizard: 7 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
