name: Summon Monster IX
type: spell
slug: summon-monster-ix
icon: devil-mask
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [8th-level
  list](slug:summon-monster-viii), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and fights
  your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live
  where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** roc.

  - **Fiendish:** Colossal spider, dire shark†, Gargantuan scorpion.

  - **Others:** barbed devil, bebilith, couatl, elder elemental, hezrou, leonal, night hag.
school: conjuration
subschool: summoning
levels: { cleric: 9, sorcerer: 9, wizard: 9 }
domains: { chaos: 9, evil: 9, good: 9, law: 9 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Couatl, creature: couatl, traits: [good, lawful] }
        - { name: Leonal, creature: leonal, traits: [good] }
        - { name: Celestial Roc, creature: roc, template: celestial, alignment: cg, traits: [chaotic, good] }
        - { name: Elder Air Elemental, creature: air-elemental-elder, traits: [air] }
        - { name: Elder Earth Elemental, creature: earth-elemental-elder, traits: [earth] }
        - { name: Elder Fire Elemental, creature: fire-elemental-elder, traits: [fire] }
        - { name: Elder Water Elemental, creature: water-elemental-elder, traits: [water] }
        - { name: Barbed Devil, creature: barbed-devil-hamatula, traits: [evil, lawful] }
        - { name: Fiendish Dire Shark, creature: dire-shark, template: fiendish, alignment: ne, traits: [evil] }
        - {
            name: Fiendish Gargantuan Scorpion,
            creature: monstrous-scorpion-gargantuan,
            template: fiendish,
            alignment: ne,
            traits: [evil],
          }
        - { name: Night Hag, creature: night-hag, traits: [evil] }
        - { name: Bebilith, creature: bebilith, traits: [chaotic, evil] }
        - {
            name: Fiendish Colossal Spider,
            creature: monstrous-spider-colossal,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - { name: Hezrou, creature: hezrou, traits: [chaotic, evil] }
      also:
        - { spell: summon-monster-viii, count: 1d3 }
        - { spell: summon-monster-vii, count: 1d4+1 }
        - { spell: summon-monster-vi, count: 1d4+1 }
        - { spell: summon-monster-v, count: 1d4+1 }
        - { spell: summon-monster-iv, count: 1d4+1 }
        - { spell: summon-monster-iii, count: 1d4+1 }
        - { spell: summon-monster-ii, count: 1d4+1 }
        - { spell: summon-monster-i, count: 1d4+1 }
