name: Elemental Swarm
type: spell
slug: elemental-swarm
icon: fire-silhouette
description: "Elementals of one element answer you: 2d4 Large ones at once, 1d4 Huge ones 10 minutes later, and a
  greater one 10 minutes after that, all with maximum hit points. A druid picks the element and a cleric's domain sets
  it; the spell takes that descriptor. They obey without concentration, never turn on you, and can be dismissed one by
  one."
school: conjuration
subschool: summoning
levels: { druid: 9 }
domains: { air: 9, earth: 9, fire: 9, water: 9 }
components: [V, S]
aim: Summoned elementals, all within 30 ft of each other
actions:
  - time: minute
    timeCount: 10
    range: medium
    duration: { kind: timed, length: 10 * @cl, unit: minute, dismissible: true }
