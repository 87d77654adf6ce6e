name: Summon Nature's Ally VII
type: spell
slug: summon-natures-ally-vii
icon: dinosaur-rex
description: >-
  You summon one creature of the wild from the list below, or 1d3 of one kind from the [6th-level
  list](slug:summon-natures-ally-vi), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and
  fights your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to
  live where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  **Creatures:** cachalot whale†, dire tiger, djinni, elder arrowhawk, elder xorn, giant squid†, greater elemental,
  invisible stalker, pixie (sleep arrows, no irresistible dance), triceratops, tyrannosaurus.
school: conjuration
subschool: summoning
levels: { druid: 7 }
components: [V, S, DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Elder Arrowhawk, creature: elder-arrowhawk, traits: [air] }
        - { name: Dire Tiger, creature: dire-tiger }
        - { name: Greater Air Elemental, creature: air-elemental-greater, traits: [air] }
        - { name: Greater Earth Elemental, creature: earth-elemental-greater, traits: [earth] }
        - { name: Greater Fire Elemental, creature: fire-elemental-greater, traits: [fire] }
        - { name: Greater Water Elemental, creature: water-elemental-greater, traits: [water] }
        - { name: Djinni, creature: djinni, alignment: ng, traits: [air, good] }
        - { name: Invisible Stalker, creature: invisible-stalker, traits: [air] }
        - { name: Pixie with Sleep Arrows, creature: pixie, without: [rare-dance], traits: [good] }
        - { name: Giant Squid, creature: squid-giant }
        - { name: Triceratops, creature: triceratops }
        - { name: Tyrannosaurus, creature: tyrannosaurus }
        - { name: Cachalot Whale, creature: cachalot-whale }
        - { name: Elder Xorn, creature: elder-xorn, traits: [earth] }
      also:
        - { spell: summon-natures-ally-vi, count: 1d3 }
        - { spell: summon-natures-ally-v, count: 1d4+1 }
        - { spell: summon-natures-ally-iv, count: 1d4+1 }
        - { spell: summon-natures-ally-iii, count: 1d4+1 }
        - { spell: summon-natures-ally-ii, count: 1d4+1 }
        - { spell: summon-natures-ally-i, count: 1d4+1 }
