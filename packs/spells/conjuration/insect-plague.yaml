name: Insect Plague
type: spell
slug: insect-plague
icon: cricket
description: Up to six locust swarms appear in one unbroken mass, on top of creatures if you like. They attack
  whatever shares their space and never move.
school: conjuration
subschool: summoning
levels: { cleric: 5, druid: 5 }
components: [V, S, DF]
aim: One locust swarm per three levels, each next to another
actions:
  - time: round
    range: long
    duration: { kind: timed, length: "@cl", unit: minute }
    summon:
      creatures: [{ name: Locust Swarm, creature: locust-swarm, count: "min(@cl / 3, 6)" }]
