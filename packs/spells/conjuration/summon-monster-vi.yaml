name: Summon Monster VI
type: spell
slug: summon-monster-vi
icon: polar-bear
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [5th-level
  list](slug:summon-monster-v), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and fights
  your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live
  where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** dire lion, orca†, polar bear.

  - **Fiendish:** elasmosaurus†, Gargantuan centipede, giant constrictor snake, Huge spider, rhinoceros.

  - **Others:** bralani, chain devil, chaos beast, janni, Large elemental, xill.
school: conjuration
subschool: summoning
levels: { bard: 6, cleric: 6, sorcerer: 6, wizard: 6 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - {
            name: Celestial Polar Bear,
            creature: bear-polar,
            template: celestial,
            alignment: lg,
            traits: [good, lawful],
          }
        - { name: Celestial Orca Whale, creature: orca, template: celestial, alignment: ng, traits: [good] }
        - { name: Bralani, creature: bralani, traits: [chaotic, good] }
        - {
            name: Celestial Dire Lion,
            creature: dire-lion,
            template: celestial,
            alignment: cg,
            traits: [chaotic, good],
          }
        - { name: Large Air Elemental, creature: air-elemental-large, traits: [air] }
        - { name: Large Earth Elemental, creature: earth-elemental-large, traits: [earth] }
        - { name: Large Fire Elemental, creature: fire-elemental-large, traits: [fire] }
        - { name: Large Water Elemental, creature: water-elemental-large, traits: [water] }
        - { name: Janni, creature: janni }
        - { name: Chaos Beast, creature: chaos-beast, traits: [chaotic] }
        - { name: Chain Devil, creature: chain-devil-kyton, traits: [evil, lawful] }
        - { name: Xill, creature: xill, traits: [evil, lawful] }
        - {
            name: Fiendish Gargantuan Centipede,
            creature: monstrous-centipede-gargantuan,
            template: fiendish,
            alignment: ne,
            traits: [evil],
          }
        - { name: Fiendish Rhinoceros, creature: rhinoceros, template: fiendish, alignment: ne, traits: [evil] }
        - {
            name: Fiendish Elasmosaurus,
            creature: elasmosaurus,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - {
            name: Fiendish Huge Spider,
            creature: monstrous-spider-huge,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - {
            name: Fiendish Giant Constrictor Snake,
            creature: constrictor-snake-giant,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
      also:
        - { spell: summon-monster-v, count: 1d3 }
        - { spell: summon-monster-iv, count: 1d4+1 }
        - { spell: summon-monster-iii, count: 1d4+1 }
        - { spell: summon-monster-ii, count: 1d4+1 }
        - { spell: summon-monster-i, count: 1d4+1 }
