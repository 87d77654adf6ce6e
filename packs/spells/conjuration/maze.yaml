name: Maze
type: spell
slug: maze
icon: maze
description: The target vanishes into a labyrinth outside the world. Each turn it can spend a full round on a DC 20
  Intelligence check to get out, and after 10 minutes it returns anyway, to the spot it left or the nearest free one.
  Plane shift escapes the maze, but teleportation doesn't. Minotaurs are immune. End the effect on a target that gets
  out.
school: conjuration
subschool: teleportation
levels: { sorcerer: 8, wizard: 8 }
components: [V, S]
aim: One creature
actions:
  - range: close
    sr: true
    duration: { kind: timed, length: 10, unit: minute }
    intent: harm
    partial: true
    effects: [{ kind: lasting, conditions: [banished] }]
