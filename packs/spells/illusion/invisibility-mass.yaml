name: Invisibility, Mass
type: spell
slug: invisibility-mass
icon: shadow-follower
description: The whole group turns invisible, to each other as well. When any of them attacks, all reappear. One who
  strays over 180 feet from the nearest other member reappears alone.
school: illusion
subschool: glamer
levels: { sorcerer: 7, wizard: 7 }
components: [V, S, M]
aim: Any number of creatures, all within 180 ft of each other
actions:
  - range: long
    save: { type: will, result: negates, harmless: true, object: true }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: help
    targets: 99
    partial: true
    effects: [{ kind: lasting, conditions: [invisible], until: attack }]
