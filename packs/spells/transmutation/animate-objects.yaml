name: Animate Objects
type: spell
slug: animate-objects
icon: magic-broom
description: Unattended, nonmagical objects come alive and attack what you name; naming a new victim is a move action.
  A Medium object counts as 2 Small ones, Large as 4, Huge as 8, Gargantuan as 16 and Colossal as 32.
school: transmutation
levels: { bard: 6, cleric: 6 }
domains: { chaos: 6 }
components: [V, S]
aim: One Small object per level
actions:
  - range: medium
    duration: { kind: timed, length: "@cl", unit: round }
