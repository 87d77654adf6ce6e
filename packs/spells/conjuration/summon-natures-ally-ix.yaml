name: Summon Nature's Ally IX
type: spell
slug: summon-natures-ally-ix
icon: unicorn
description: >-
  You summon one creature of the wild from the list below, or 1d3 of one kind from the [8th-level
  list](slug:summon-natures-ally-viii), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and
  fights your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to
  live where it appears. The spell takes the alignment and element descriptors of what you summon.


  **Creatures:** celestial charger unicorn, elder elemental, grig with fiddle, pixie (sleep and memory loss arrows,
  irresistible dance).
school: conjuration
subschool: summoning
levels: { druid: 9 }
components: [V, S, DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Elder Air Elemental, creature: air-elemental-elder, traits: [air] }
        - { name: Elder Earth Elemental, creature: earth-elemental-elder, traits: [earth] }
        - { name: Elder Fire Elemental, creature: fire-elemental-elder, traits: [fire] }
        - { name: Elder Water Elemental, creature: water-elemental-elder, traits: [water] }
        - { name: Grig, creature: grig, traits: [good] }
        - { name: Pixie with All Its Arrows, creature: pixie, traits: [good] }
        - { name: Celestial Charger, creature: celestial-charger-7th-level-cleric, traits: [chaotic, good] }
      also:
        - { spell: summon-natures-ally-viii, count: 1d3 }
        - { spell: summon-natures-ally-vii, count: 1d4+1 }
        - { spell: summon-natures-ally-vi, count: 1d4+1 }
        - { spell: summon-natures-ally-v, count: 1d4+1 }
        - { spell: summon-natures-ally-iv, count: 1d4+1 }
        - { spell: summon-natures-ally-iii, count: 1d4+1 }
        - { spell: summon-natures-ally-ii, count: 1d4+1 }
        - { spell: summon-natures-ally-i, count: 1d4+1 }
