name: Summon Monster VII
type: spell
slug: summon-monster-vii
icon: djinn
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [6th-level
  list](slug:summon-monster-vi), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and fights
  your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live
  where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** baleen whale†, elephant.

  - **Fiendish:** giant octopus†, girallon, Huge scorpion, megaraptor.

  - **Others:** avoral, babau, bone devil, djinni, Huge elemental, invisible stalker.
school: conjuration
subschool: summoning
levels: { cleric: 7, sorcerer: 7, wizard: 7 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
