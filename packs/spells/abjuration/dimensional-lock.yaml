name: Dimensional Lock
type: spell
slug: dimensional-lock
icon: triple-lock
description: A green shimmer seals the area, both ways, against teleportation, gates, blinking, and astral, ethereal,
  shadow or planar travel. Creatures already astral or ethereal move as before, senses and attacks still cross planes,
  and summoned creatures still leave when their time is up. Apply it again to whoever enters, and end it on whoever
  leaves.
school: abjuration
levels: { cleric: 8, sorcerer: 8, wizard: 8 }
components: [V, S]
aim: 20-ft-radius emanation
actions:
  - range: medium
    sr: true
    duration: { kind: timed, length: "@cl", unit: day }
    area: { shape: burst, size: 20 }
    intent: harm
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: lasting, modifiers: [{ stat: immune.teleportation }] }]
