name: Summon Monster VI
type: spell
slug: summon-monster-vi
icon: polar-bear
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [5th-level
  list](slug:summon-monster-v), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and fights
  your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live
  where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** dire lion, orca†, polar bear.

  - **Fiendish:** elasmosaurus†, Gargantuan centipede, giant constrictor snake, Huge spider, rhinoceros.

  - **Others:** bralani, chain devil, chaos beast, janni, Large elemental, xill.
school: conjuration
subschool: summoning
levels: { bard: 6, cleric: 6, sorcerer: 6, wizard: 6 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
