name: Flyby Attack
type: feat
slug: flyby-attack
icon: swallow
description: In flight, the creature can take its standard action at any point along its move.
kind: monster
prerequisites: [{ needs: stat, what: speed.fly }]
actions:
  - { name: Flies on, time: full-round, rides: attack, when: ["!full-attack", "!opportunity"] }
