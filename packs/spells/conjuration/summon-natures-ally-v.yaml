name: Summon Nature's Ally V
type: spell
slug: summon-natures-ally-v
icon: rhinoceros-horn
description: >-
  You summon one creature of the wild from the list below, or 1d3 of one kind from the [4th-level
  list](slug:summon-natures-ally-iv), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and
  fights your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to
  live where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  **Creatures:** adult arrowhawk, adult tojanida†, dire lion, elasmosaurus†, giant constrictor snake, griffon, janni,
  Large elemental, nixie, orca†, polar bear, rhinoceros, satyr with pipes.
school: conjuration
subschool: summoning
levels: { druid: 5 }
components: [V, S, DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
