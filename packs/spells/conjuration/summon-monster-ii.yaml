name: Summon Monster II
type: spell
slug: summon-monster-ii
icon: wolf-head
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [1st-level
  list](slug:summon-monster-i). It acts at once, on your turn, and fights your foes unless you can tell it otherwise.
  It can't conjure, teleport or change planes, and must be able to live where it appears († only in water). The spell
  takes the alignment and element descriptors of what you summon.


  - **Celestial:** eagle, giant bee, giant bombardier beetle, riding dog.

  - **Fiendish:** Large centipede, Medium scorpion, Medium shark†, Medium spider, Medium viper, squid†, wolf.

  - **Others:** lemure.
school: conjuration
subschool: summoning
levels: { bard: 2, cleric: 2, sorcerer: 2, wizard: 2, blackguard: 2 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
