name: Dimensional Anchor
type: spell
slug: dimensional-anchor
icon: anchor
description: A creature or object that you hit with a ranged touch attack glows green and is barred from
  teleportation, gates, blinking, and astral, ethereal, shadow or planar travel. Creatures already astral or ethereal
  move as before, senses and attacks still cross planes, and summoned creatures still leave when their time is up.
school: abjuration
levels: { cleric: 4, sorcerer: 4, wizard: 4 }
components: [V, S]
aim: One ray
actions:
  - range: medium
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute }
    intent: harm
    attack: ranged-touch
    partial: true
    effects: [{ kind: lasting, modifiers: [{ stat: immune.teleportation }] }]
