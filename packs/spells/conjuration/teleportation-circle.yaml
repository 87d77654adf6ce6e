name: Teleportation Circle
type: spell
slug: teleportation-circle
icon: magic-portal
description: Whoever stands on this almost invisible circle goes without error to a place fixed at casting. The spell
  fails if that is inside something solid, on another plane, or neither known nor clearly described to you. Only a
  rogue can find or disarm it, at DC 34.
school: conjuration
subschool: teleportation
levels: { sorcerer: 9, wizard: 9 }
components: [V, M]
materialCost: 1000
aim: A circle of 5-ft radius
actions:
  - time: minute
    timeCount: 10
    range: feet
    feet: 0
    sr: true
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
