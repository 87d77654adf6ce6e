name: Summon Monster V
type: spell
slug: summon-monster-v
icon: horned-skull
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [4th-level
  list](slug:summon-monster-iv), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and fights
  your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live
  where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** brown bear, giant stag beetle, griffon, sea cat†.

  - **Fiendish:** deinonychus, dire ape, dire boar, dire wolverine, giant crocodile, Huge shark, Large scorpion,
  tiger.

  - **Others:** achaierai, bearded devil, hound archon, Medium elemental, shadow mastiff.
school: conjuration
subschool: summoning
levels: { bard: 5, cleric: 5, sorcerer: 5, wizard: 5 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
