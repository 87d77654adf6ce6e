name: Continual Flame
type: spell
slug: continual-flame
icon: lantern-flame
description: The object burns as brightly as a torch, with a flame that gives no heat, needs no air and can be covered
  but never put out. It counters and dispels darkness spells of its level or lower.
school: evocation
descriptors: [light]
levels: { cleric: 3, sorcerer: 2, wizard: 2, adept: 3 }
components: [V, S, M]
materialCost: 50
aim: One object touched
actions:
  - range: touch
    duration: { kind: permanent }
