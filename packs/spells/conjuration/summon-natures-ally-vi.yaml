name: Summon Nature's Ally VI
type: spell
slug: summon-natures-ally-vi
icon: elephant
description: >-
  You summon one creature of the wild from the list below, or 1d3 of one kind from the [5th-level
  list](slug:summon-natures-ally-v), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and
  fights your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to
  live where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  **Creatures:** average salamander, average xorn, baleen whale†, dire bear, elephant, giant octopus†, girallon, Huge
  elemental, megaraptor, pixie (no special arrows or irresistible dance).
school: conjuration
subschool: summoning
levels: { druid: 6 }
components: [V, S, DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Dire Bear, creature: dire-bear }
        - { name: Huge Air Elemental, creature: air-elemental-huge, traits: [air] }
        - { name: Huge Earth Elemental, creature: earth-elemental-huge, traits: [earth] }
        - { name: Huge Fire Elemental, creature: fire-elemental-huge, traits: [fire] }
        - { name: Huge Water Elemental, creature: water-elemental-huge, traits: [water] }
        - { name: Elephant, creature: elephant }
        - { name: Girallon, creature: girallon }
        - { name: Megaraptor, creature: megaraptor }
        - { name: Giant Octopus, creature: octopus-giant }
        - { name: Pixie, creature: pixie, without: [special-arrows, rare-dance], traits: [good] }
        - { name: Average Salamander, creature: average-salamander, traits: [evil, fire] }
        - { name: Baleen Whale, creature: baleen-whale }
        - { name: Average Xorn, creature: average-xorn, traits: [earth] }
      also:
        - { spell: summon-natures-ally-v, count: 1d3 }
        - { spell: summon-natures-ally-iv, count: 1d4+1 }
        - { spell: summon-natures-ally-iii, count: 1d4+1 }
        - { spell: summon-natures-ally-ii, count: 1d4+1 }
        - { spell: summon-natures-ally-i, count: 1d4+1 }
