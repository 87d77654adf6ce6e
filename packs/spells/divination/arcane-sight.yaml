name: Arcane Sight
type: spell
slug: arcane-sight
icon: third-eye
description: Your eyes shine blue, and without concentrating you see the place and strength of every magic aura within
  120 ft. A standard action spent on a creature tells you whether it has spells or spell-like abilities, arcane or
  divine, and how strong its best remaining one is. Spellcraft names the school of an aura in view (the DC is 15 plus
  a spell's level, or plus half the caster level of anything else).
school: divination
levels: { sorcerer: 3, wizard: 3 }
components: [V, S]
aim: You
actions:
  - range: personal
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
