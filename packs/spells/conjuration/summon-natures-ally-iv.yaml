name: Summon Nature's Ally IV
type: spell
slug: summon-natures-ally-iv
icon: tiger-head
description: >-
  You summon one creature of the wild from the list below, or 1d3 of one kind from the [3rd-level
  list](slug:summon-natures-ally-iii), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and
  fights your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to
  live where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  **Creatures:** brown bear, deinonychus, dire ape, dire boar, dire wolverine, flamebrother salamander, giant
  crocodile, Huge shark†, Huge viper, juvenile arrowhawk, juvenile tojanida†, Medium elemental, minor xorn, sea cat†,
  tiger, unicorn.
school: conjuration
subschool: summoning
levels: { druid: 4, ranger: 4 }
domains: { animal: 4 }
components: [V, S, DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
