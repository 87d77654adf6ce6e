name: Summon Monster V
type: spell
slug: summon-monster-v
icon: horned-skull
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [4th-level
  list](slug:summon-monster-iv), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and fights
  your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live
  where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** brown bear, giant stag beetle, griffon, sea cat†.

  - **Fiendish:** deinonychus, dire ape, dire boar, dire wolverine, giant crocodile, Huge shark, Large scorpion,
  tiger.

  - **Others:** achaierai, bearded devil, hound archon, Medium elemental, shadow mastiff.
school: conjuration
subschool: summoning
levels: { bard: 5, cleric: 5, sorcerer: 5, wizard: 5 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Hound Archon, creature: hound-archon, traits: [good, lawful] }
        - {
            name: Celestial Brown Bear,
            creature: bear-brown,
            template: celestial,
            alignment: lg,
            traits: [good, lawful],
          }
        - {
            name: Celestial Giant Stag Beetle,
            creature: giant-stag-beetle,
            template: celestial,
            alignment: ng,
            traits: [good],
          }
        - { name: Celestial Sea Cat, creature: sea-cat, template: celestial, alignment: ng, traits: [good] }
        - { name: Celestial Griffon, creature: griffon, template: celestial, alignment: cg, traits: [chaotic, good] }
        - { name: Medium Air Elemental, creature: air-elemental-medium, traits: [air] }
        - { name: Medium Earth Elemental, creature: earth-elemental-medium, traits: [earth] }
        - { name: Medium Fire Elemental, creature: fire-elemental-medium, traits: [fire] }
        - { name: Medium Water Elemental, creature: water-elemental-medium, traits: [water] }
        - { name: Achaierai, creature: achaierai, traits: [evil, lawful] }
        - { name: Bearded Devil, creature: bearded-devil-barbazu, traits: [evil, lawful] }
        - {
            name: Fiendish Deinonychus,
            creature: deinonychus,
            template: fiendish,
            alignment: le,
            traits: [evil, lawful],
          }
        - { name: Fiendish Dire Ape, creature: dire-ape, template: fiendish, alignment: le, traits: [evil, lawful] }
        - { name: Fiendish Dire Boar, creature: dire-boar, template: fiendish, alignment: ne, traits: [evil] }
        - { name: Fiendish Huge Shark, creature: shark-huge, template: fiendish, alignment: ne, traits: [evil] }
        - {
            name: Fiendish Large Scorpion,
            creature: monstrous-scorpion-large,
            template: fiendish,
            alignment: ne,
            traits: [evil],
          }
        - { name: Shadow Mastiff, creature: shadow-mastiff, traits: [evil] }
        - {
            name: Fiendish Dire Wolverine,
            creature: dire-wolverine,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - {
            name: Fiendish Giant Crocodile,
            creature: crocodile-giant,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - { name: Fiendish Tiger, creature: tiger, template: fiendish, alignment: ce, traits: [chaotic, evil] }
      also:
        - { spell: summon-monster-iv, count: 1d3 }
        - { spell: summon-monster-iii, count: 1d4+1 }
        - { spell: summon-monster-ii, count: 1d4+1 }
        - { spell: summon-monster-i, count: 1d4+1 }
