name: Summon Monster IV
type: spell
slug: summon-monster-iv
icon: griffin-symbol
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [3rd-level
  list](slug:summon-monster-iii), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and fights
  your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live
  where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** giant eagle, giant owl, lion.

  - **Fiendish:** dire wolf, giant praying mantis, giant wasp, Huge viper, Large shark†, Large spider.

  - **Others:** howler, lantern archon, mephit, yeth hound.
school: conjuration
subschool: summoning
levels: { bard: 4, cleric: 4, sorcerer: 4, wizard: 4, blackguard: 4 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
