name: Unseen Servant
type: spell
slug: unseen-servant
icon: broom
description: "A shapeless force does simple chores one at a time: fetching, cleaning, mending, opening what isn't
  stuck. It has a speed of 15 ft, lifts or presses 20 lb, drags 100 lb, and manages only untrained checks up to DC 10.
  It can't attack, and is gone if it takes 6 damage from area effects (no saves) or passes out of range."
school: conjuration
subschool: creation
levels: { bard: 1, sorcerer: 1, wizard: 1 }
components: [V, S, M]
aim: One invisible, mindless servant
actions:
  - range: close
    duration: { kind: timed, length: "@cl", unit: hour }
