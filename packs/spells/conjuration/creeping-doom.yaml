name: Creeping Doom
type: spell
slug: creeping-doom
icon: caterpillar
description: You summon up to ten centipede swarms, apart or together, even on top of creatures. Each stays put and
  attacks whatever shares its space. As a standard action you can send any that are within 100 ft of you toward prey
  within that distance.
school: conjuration
subschool: summoning
levels: { druid: 7 }
components: [V, S]
aim: One centipede swarm per two levels
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: minute }
    summon:
      creatures: [{ name: Centipede Swarm, creature: centipede-swarm, count: "min(@cl / 2, 10)" }]
