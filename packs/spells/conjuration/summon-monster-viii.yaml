name: Summon Monster VIII
type: spell
slug: summon-monster-viii
icon: daemon-skull
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [7th-level
  list](slug:summon-monster-vii), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and fights
  your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live
  where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** cachalot whale†, dire bear, triceratops.

  - **Fiendish:** Colossal centipede, dire tiger, Gargantuan spider, giant squid†, tyrannosaurus.

  - **Others:** greater elemental, hellcat, lillend, vrock.
school: conjuration
subschool: summoning
levels: { cleric: 8, sorcerer: 8, wizard: 8 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
