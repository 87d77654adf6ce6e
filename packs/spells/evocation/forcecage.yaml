name: Forcecage
type: spell
slug: forcecage
icon: cage
description: An invisible prison of force encloses those in the area, and fails if one is too big to fit. The cage has
  half-inch gaps that pass spells, breath and thin weapons (against which prisoners have cover); the cell has none.
  Teleportation and astral travel get out, but ethereal travel doesn't. Dispel magic can't touch it, though a rod of
  cancellation destroys it, as does disintegrate or a sphere of annihilation.
school: evocation
descriptors: [force]
levels: { sorcerer: 7, wizard: 7 }
components: [V, S, M]
materialCost: 1500
aim: A barred 20-ft cube or a sealed 10-ft cube
actions:
  - name: Barred cage
    range: close
    duration: { kind: timed, length: 2 * @cl, unit: hour, dismissible: true }
    zone: true
    intent: harm
    area: { shape: burst, size: 10 }
    partial: true
    effects:
      - { kind: lasting, modifiers: [{ stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater] }] }
  - name: Sealed cell
    range: close
    duration: { kind: timed, length: 2 * @cl, unit: hour, dismissible: true }
    zone: true
    intent: harm
    area: { shape: burst, size: 5 }
    partial: true
    effects:
      - { kind: lasting, modifiers: [{ stat: withstands, when: [power:dispel-magic|power:dispel-magic-greater] }] }
