name: Blade Barrier
type: spell
slug: blade-barrier
icon: spinning-blades
description: >-
  Crossing this fixed wall of force blades deals 1d6 damage per caster level (at most 15d6), halved by a Reflex save.
  A creature standing where it appears takes the same, but on a successful save takes none and steps to the side it
  prefers. The wall gives cover (+4 AC, +2 on Reflex saves) against attacks through it. Cast it with no target, since
  those you target count as crossing it.
school: evocation
descriptors: [force]
levels: { cleric: 6 }
domains: { good: 6, war: 6 }
components: [V, S]
aim: Wall 20 ft high and 20 ft long per level, or a ring of 5-ft radius per two levels
actions:
  - range: medium
    save: { type: ref, result: half }
    sr: true
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
    intent: harm
    targets: 99
    again: true
    anyTime: true
    partial: true
    effects: [{ kind: damage, amount: "min(@cl, 15)d6", type: force }]
  - name: Caught as it appears
    rides: sequel
    range: medium
    targets: 99
    intent: harm
    save: { type: ref, result: negates }
    sr: true
    effects: [{ kind: damage, amount: "min(@cl, 15)d6", type: force }]
