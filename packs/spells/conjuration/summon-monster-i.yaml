name: Summon Monster I
type: spell
slug: summon-monster-i
icon: imp
description: >-
  You summon one creature from another plane from the list below. It acts at once, on your turn, and fights your foes
  unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live where it
  appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** badger, dog, giant fire beetle, monkey, owl, porpoise†.

  - **Fiendish:** dire rat, hawk, Medium centipede, octopus†, raven, Small scorpion, Small spider, Small viper.
school: conjuration
subschool: summoning
levels: { bard: 1, cleric: 1, sorcerer: 1, wizard: 1, blackguard: 1 }
components: [V, S, F/DF]
aim: One creature
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
