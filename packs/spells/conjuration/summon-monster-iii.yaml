name: Summon Monster III
type: spell
slug: summon-monster-iii
icon: hound
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [2nd-level
  list](slug:summon-monster-ii), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and fights
  your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live
  where it appears. The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** bison, black bear, dire badger, hippogriff.

  - **Fiendish:** ape, boar, constrictor snake, crocodile, dire bat, dire weasel, Huge centipede, Large viper,
  wolverine.

  - **Others:** dretch, hell hound, Small elemental.
school: conjuration
subschool: summoning
levels: { bard: 3, cleric: 3, sorcerer: 3, wizard: 3, blackguard: 3 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - {
            name: Celestial Black Bear,
            creature: bear-black,
            template: celestial,
            alignment: lg,
            traits: [good, lawful],
          }
        - { name: Celestial Bison, creature: bison, template: celestial, alignment: ng, traits: [good] }
        - {
            name: Celestial Dire Badger,
            creature: dire-badger,
            template: celestial,
            alignment: cg,
            traits: [chaotic, good],
          }
        - {
            name: Celestial Hippogriff,
            creature: hippogriff,
            template: celestial,
            alignment: cg,
            traits: [chaotic, good],
          }
        - { name: Small Air Elemental, creature: air-elemental-small, traits: [air] }
        - { name: Small Earth Elemental, creature: earth-elemental-small, traits: [earth] }
        - { name: Small Fire Elemental, creature: fire-elemental-small, traits: [fire] }
        - { name: Small Water Elemental, creature: water-elemental-small, traits: [water] }
        - { name: Fiendish Ape, creature: ape, template: fiendish, alignment: le, traits: [evil, lawful] }
        - {
            name: Fiendish Dire Weasel,
            creature: dire-weasel,
            template: fiendish,
            alignment: le,
            traits: [evil, lawful],
          }
        - { name: Hell Hound, creature: hell-hound, traits: [evil, fire, lawful] }
        - {
            name: Fiendish Constrictor Snake,
            creature: constrictor-snake,
            template: fiendish,
            alignment: le,
            traits: [evil, lawful],
          }
        - { name: Fiendish Boar, creature: boar, template: fiendish, alignment: ne, traits: [evil] }
        - { name: Fiendish Dire Bat, creature: dire-bat, template: fiendish, alignment: ne, traits: [evil] }
        - {
            name: Fiendish Huge Centipede,
            creature: monstrous-centipede-huge,
            template: fiendish,
            alignment: ne,
            traits: [evil],
          }
        - { name: Fiendish Crocodile, creature: crocodile, template: fiendish, alignment: ce, traits: [chaotic, evil] }
        - { name: Dretch, creature: dretch, traits: [chaotic, evil] }
        - {
            name: Fiendish Large Viper,
            creature: snake-large-viper,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - { name: Fiendish Wolverine, creature: wolverine, template: fiendish, alignment: ce, traits: [chaotic, evil] }
      also:
        - { spell: summon-monster-ii, count: 1d3 }
        - { spell: summon-monster-i, count: 1d4+1 }
