name: Summon Monster I
type: spell
slug: summon-monster-i
icon: imp
description: >-
  You summon one creature from another plane from the list below. It acts at once, on your turn, and fights your foes
  unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live where it
  appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** badger, dog, giant fire beetle, monkey, owl, porpoise†.

  - **Fiendish:** dire rat, hawk, Medium centipede, octopus†, raven, Small scorpion, Small spider, Small viper.
school: conjuration
subschool: summoning
levels: { bard: 1, cleric: 1, sorcerer: 1, wizard: 1, blackguard: 1 }
components: [V, S, F/DF]
aim: One creature
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Celestial Dog, creature: dog, template: celestial, alignment: lg, traits: [good, lawful] }
        - { name: Celestial Owl, creature: owl, template: celestial, alignment: lg, traits: [good, lawful] }
        - {
            name: Celestial Giant Fire Beetle,
            creature: giant-fire-beetle,
            template: celestial,
            alignment: ng,
            traits: [good],
          }
        - { name: Celestial Porpoise, creature: porpoise, template: celestial, alignment: ng, traits: [good] }
        - { name: Celestial Badger, creature: badger, template: celestial, alignment: cg, traits: [chaotic, good] }
        - { name: Celestial Monkey, creature: monkey, template: celestial, alignment: cg, traits: [chaotic, good] }
        - { name: Fiendish Dire Rat, creature: dire-rat, template: fiendish, alignment: le, traits: [evil, lawful] }
        - { name: Fiendish Raven, creature: raven, template: fiendish, alignment: le, traits: [evil, lawful] }
        - {
            name: Fiendish Medium Centipede,
            creature: monstrous-centipede-medium,
            template: fiendish,
            alignment: ne,
            traits: [evil],
          }
        - {
            name: Fiendish Small Scorpion,
            creature: monstrous-scorpion-small,
            template: fiendish,
            alignment: ne,
            traits: [evil],
          }
        - { name: Fiendish Hawk, creature: hawk, template: fiendish, alignment: ce, traits: [chaotic, evil] }
        - {
            name: Fiendish Small Spider,
            creature: monstrous-spider-small,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - { name: Fiendish Octopus, creature: octopus, template: fiendish, alignment: ce, traits: [chaotic, evil] }
        - {
            name: Fiendish Small Viper,
            creature: snake-small-viper,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
