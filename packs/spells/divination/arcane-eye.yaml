name: Arcane Eye
type: spell
slug: arcane-eye
icon: eyeball
description: An invisible eye appears at a point you can see, and shows you what your own sight would while you
  concentrate on it. It flies any distance at 30 ft a round, or 10 ft if it studies walls and ceiling too. It fits
  through a 1-inch gap, but can't pass solid barriers or leave the plane.
school: divination
subschool: scrying
levels: { sorcerer: 4, wizard: 4 }
components: [V, S, M]
aim: One magical sensor
actions:
  - time: minute
    timeCount: 10
    range: unlimited
    duration: { kind: timed, length: "@cl", unit: minute, dismissible: true }
