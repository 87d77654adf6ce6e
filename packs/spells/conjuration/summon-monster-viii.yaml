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
    summon:
      creatures:
        - { name: Celestial Dire Bear, creature: dire-bear, template: celestial, alignment: lg, traits: [good, lawful] }
        - {
            name: Celestial Cachalot Whale,
            creature: cachalot-whale,
            template: celestial,
            alignment: ng,
            traits: [good],
          }
        - { name: Celestial Triceratops, creature: triceratops, template: celestial, alignment: ng, traits: [good] }
        - { name: Lillend, creature: lillend, traits: [chaotic, good] }
        - { name: Greater Air Elemental, creature: air-elemental-greater, traits: [air] }
        - { name: Greater Earth Elemental, creature: earth-elemental-greater, traits: [earth] }
        - { name: Greater Fire Elemental, creature: fire-elemental-greater, traits: [fire] }
        - { name: Greater Water Elemental, creature: water-elemental-greater, traits: [water] }
        - {
            name: Fiendish Giant Squid,
            creature: squid-giant,
            template: fiendish,
            alignment: le,
            traits: [evil, lawful],
          }
        - { name: Hellcat, creature: hellcat-bezekira, traits: [evil, lawful] }
        - {
            name: Fiendish Colossal Centipede,
            creature: monstrous-centipede-colossal,
            template: fiendish,
            alignment: ne,
            traits: [evil],
          }
        - {
            name: Fiendish Dire Tiger,
            creature: dire-tiger,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - {
            name: Fiendish Gargantuan Spider,
            creature: monstrous-spider-gargantuan,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - {
            name: Fiendish Tyrannosaurus,
            creature: tyrannosaurus,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - { name: Vrock, creature: vrock, traits: [chaotic, evil] }
      also:
        - { spell: summon-monster-vii, count: 1d3 }
        - { spell: summon-monster-vi, count: 1d4+1 }
        - { spell: summon-monster-v, count: 1d4+1 }
        - { spell: summon-monster-iv, count: 1d4+1 }
        - { spell: summon-monster-iii, count: 1d4+1 }
        - { spell: summon-monster-ii, count: 1d4+1 }
        - { spell: summon-monster-i, count: 1d4+1 }
