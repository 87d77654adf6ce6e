name: Wall of Force
type: spell
slug: wall-of-force
icon: energy-shield
description: An invisible, immovable wall stops creatures (even ethereal ones), spells and breath, but not gazes or
  teleportation. It ignores damage and dispel magic, and falls only to disintegrate, mage's disjunction, a rod of
  cancellation or a sphere of annihilation. The spell fails if anything is in the wall's way.
school: evocation
descriptors: [force]
levels: { sorcerer: 5, wizard: 5 }
components: [V, S, M]
aim: A flat, upright wall of up to one 10-ft square per level
actions:
  - range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    zone: true
