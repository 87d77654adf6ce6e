name: Summon Monster IV
type: spell
slug: summon-monster-iv
icon: griffin-symbol
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [3rd-level
  list](slug:summon-monster-iii), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and fights
  your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live
  where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** giant eagle, giant owl, lion.

  - **Fiendish:** dire wolf, giant praying mantis, giant wasp, Huge viper, Large shark†, Large spider.

  - **Others:** howler, lantern archon, mephit, yeth hound.
school: conjuration
subschool: summoning
levels: { bard: 4, cleric: 4, sorcerer: 4, wizard: 4, blackguard: 4 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Lantern Archon, creature: lantern-archon, traits: [good, lawful] }
        - { name: Celestial Giant Owl, creature: owl-giant, template: celestial, alignment: lg, traits: [good, lawful] }
        - {
            name: Celestial Giant Eagle,
            creature: eagle-giant,
            template: celestial,
            alignment: cg,
            traits: [chaotic, good],
          }
        - { name: Celestial Lion, creature: lion, template: celestial, alignment: cg, traits: [chaotic, good] }
        - { name: Air Mephit, creature: air-mephit, traits: [air] }
        - { name: Dust Mephit, creature: dust-mephit, traits: [air] }
        - { name: Earth Mephit, creature: earth-mephit, traits: [earth] }
        - { name: Fire Mephit, creature: fire-mephit, traits: [fire] }
        - { name: Ice Mephit, creature: ice-mephit, traits: [air] }
        - { name: Magma Mephit, creature: magma-mephit, traits: [fire] }
        - { name: Ooze Mephit, creature: ooze-mephit, traits: [water] }
        - { name: Salt Mephit, creature: salt-mephit, traits: [earth] }
        - { name: Steam Mephit, creature: steam-mephit, traits: [fire] }
        - { name: Water Mephit, creature: water-mephit, traits: [water] }
        - { name: Fiendish Dire Wolf, creature: dire-wolf, template: fiendish, alignment: le, traits: [evil, lawful] }
        - { name: Fiendish Giant Wasp, creature: giant-wasp, template: fiendish, alignment: le, traits: [evil, lawful] }
        - {
            name: Fiendish Giant Praying Mantis,
            creature: giant-praying-mantis,
            template: fiendish,
            alignment: ne,
            traits: [evil],
          }
        - { name: Fiendish Large Shark, creature: shark-large, template: fiendish, alignment: ne, traits: [evil] }
        - { name: Yeth Hound, creature: yeth-hound, traits: [evil] }
        - {
            name: Fiendish Large Spider,
            creature: monstrous-spider-large,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - {
            name: Fiendish Huge Viper,
            creature: snake-huge-viper,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - { name: Howler, creature: howler, traits: [chaotic, evil] }
      also:
        - { spell: summon-monster-iii, count: 1d3 }
        - { spell: summon-monster-ii, count: 1d4+1 }
        - { spell: summon-monster-i, count: 1d4+1 }
