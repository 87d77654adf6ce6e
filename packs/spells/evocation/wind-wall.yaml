name: Wind Wall
type: spell
slug: wind-wall
icon: whirlwind
description: An invisible updraft 2 feet thick turns aside all arrows and bolts, and gives other missiles a 30% miss
  chance unless they are as heavy as boulders. Gases, most gaseous breath, gaseous creatures and Small or smaller
  fliers can't cross, but the incorporeal can. Holding on to papers and the like in it takes a Reflex save.
school: evocation
descriptors: [air]
levels: { cleric: 3, druid: 3, ranger: 2, sorcerer: 3, wizard: 3 }
domains: { air: 2 }
components: [V, S, M/DF]
aim: An upright wall up to 10 ft long and 5 ft high per level, along any path
actions:
  - range: medium
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    zone: true
  - name: Shelters someone this round
    rides: sequel
    range: special
    targets: 99
    intent: help
    partial: true
    effects:
      - kind: lasting
        length: 1
        unit: round
        modifiers:
          - { stat: missChance, value: 100, when: [projectile, "!weapon:sling", "!weapon:rock"] }
          - { stat: missChance, value: 30, when: [thrown|weapon:sling, "!weapon:rock", "manufactured|!touch"] }
