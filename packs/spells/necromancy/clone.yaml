name: Clone
type: spell
slug: clone
icon: skull-in-jar
description: From a preserved cubic inch of flesh cut from a living creature, you grow an inert copy of its body in
  2d4 months. If the original is dead or later dies, other than of old age, its soul moves in if free and willing, and
  the old remains can never be raised. It returns with its memories but no gear, one level lower (2 Constitution lower
  at 1st level), and always below the level at which it died. An empty clone rots unless preserved. The focus is
  laboratory equipment worth 500 gp.
school: necromancy
levels: { sorcerer: 8, wizard: 8 }
components: [V, S, M, F]
materialCost: 1000
aim: One clone
actions:
  - time: minute
    timeCount: 10
    range: feet
    feet: 0
