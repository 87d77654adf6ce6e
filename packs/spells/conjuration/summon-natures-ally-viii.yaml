name: Summon Nature's Ally VIII
type: spell
slug: summon-natures-ally-viii
icon: eagle-head
description: >-
  You summon one creature of the wild from the list below, or 1d3 of one kind from the [7th-level
  list](slug:summon-natures-ally-vii), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and
  fights your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to
  live where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  **Creatures:** dire shark†, elder tojanida, noble salamander, roc.
school: conjuration
subschool: summoning
levels: { druid: 8 }
domains: { animal: 8 }
components: [V, S, DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Dire Shark, creature: dire-shark }
        - { name: Roc, creature: roc }
        - { name: Noble Salamander, creature: noble-salamander, traits: [evil, fire] }
        - { name: Elder Tojanida, creature: elder-tojanida, traits: [water] }
      also:
        - { spell: summon-natures-ally-vii, count: 1d3 }
        - { spell: summon-natures-ally-vi, count: 1d4+1 }
        - { spell: summon-natures-ally-v, count: 1d4+1 }
        - { spell: summon-natures-ally-iv, count: 1d4+1 }
        - { spell: summon-natures-ally-iii, count: 1d4+1 }
        - { spell: summon-natures-ally-ii, count: 1d4+1 }
        - { spell: summon-natures-ally-i, count: 1d4+1 }
