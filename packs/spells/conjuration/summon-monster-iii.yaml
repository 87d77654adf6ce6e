name: Summon Monster III
type: spell
slug: summon-monster-iii
icon: hound
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [2nd-level
  list](slug:summon-monster-ii), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and fights
  your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live
  where it appears. The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** bison, black bear, dire badger, hippogriff.

  - **Fiendish:** ape, boar, constrictor snake, crocodile, dire bat, dire weasel, Huge centipede, Large viper,
  wolverine.

  - **Others:** dretch, hell hound, Small elemental.
school: conjuration
subschool: summoning
levels: { bard: 3, cleric: 3, sorcerer: 3, wizard: 3, blackguard: 3 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
