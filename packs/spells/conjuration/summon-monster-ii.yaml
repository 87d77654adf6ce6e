name: Summon Monster II
type: spell
slug: summon-monster-ii
icon: wolf-head
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [1st-level
  list](slug:summon-monster-i). It acts at once, on your turn, and fights your foes unless you can tell it otherwise.
  It can't conjure, teleport or change planes, and must be able to live where it appears († only in water). The spell
  takes the alignment and element descriptors of what you summon.


  - **Celestial:** eagle, giant bee, giant bombardier beetle, riding dog.

  - **Fiendish:** Large centipede, Medium scorpion, Medium shark†, Medium spider, Medium viper, squid†, wolf.

  - **Others:** lemure.
school: conjuration
subschool: summoning
levels: { bard: 2, cleric: 2, sorcerer: 2, wizard: 2, blackguard: 2 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Celestial Giant Bee, creature: giant-bee, template: celestial, alignment: lg, traits: [good, lawful] }
        - {
            name: Celestial Giant Bombardier Beetle,
            creature: giant-bombardier-beetle,
            template: celestial,
            alignment: ng,
            traits: [good],
          }
        - { name: Celestial Riding Dog, creature: dog-riding, template: celestial, alignment: ng, traits: [good] }
        - { name: Celestial Eagle, creature: eagle, template: celestial, alignment: cg, traits: [chaotic, good] }
        - { name: Lemure, creature: lemure, traits: [evil, lawful] }
        - { name: Fiendish Squid, creature: squid, template: fiendish, alignment: le, traits: [evil, lawful] }
        - { name: Fiendish Wolf, creature: wolf, template: fiendish, alignment: le, traits: [evil, lawful] }
        - {
            name: Fiendish Large Centipede,
            creature: monstrous-centipede-large,
            template: fiendish,
            alignment: ne,
            traits: [evil],
          }
        - {
            name: Fiendish Medium Scorpion,
            creature: monstrous-scorpion-medium,
            template: fiendish,
            alignment: ne,
            traits: [evil],
          }
        - { name: Fiendish Medium Shark, creature: shark-medium, template: fiendish, alignment: ne, traits: [evil] }
        - {
            name: Fiendish Medium Spider,
            creature: monstrous-spider-medium,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - {
            name: Fiendish Medium Viper,
            creature: snake-medium-viper,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
      also:
        - { spell: summon-monster-i, count: 1d3 }
