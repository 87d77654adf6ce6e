name: Summon Monster VII
type: spell
slug: summon-monster-vii
icon: djinn
description: >-
  You summon one creature from another plane from the list below, or 1d3 of one kind from the [6th-level
  list](slug:summon-monster-vi), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and fights
  your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live
  where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  - **Celestial:** baleen whale†, elephant.

  - **Fiendish:** giant octopus†, girallon, Huge scorpion, megaraptor.

  - **Others:** avoral, babau, bone devil, djinni, Huge elemental, invisible stalker.
school: conjuration
subschool: summoning
levels: { cleric: 7, sorcerer: 7, wizard: 7 }
components: [V, S, F/DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Celestial Elephant, creature: elephant, template: celestial, alignment: lg, traits: [good, lawful] }
        - { name: Avoral, creature: avoral, traits: [good] }
        - { name: Celestial Baleen Whale, creature: baleen-whale, template: celestial, alignment: ng, traits: [good] }
        - { name: Djinni, creature: djinni, traits: [air, chaotic, good] }
        - { name: Huge Air Elemental, creature: air-elemental-huge, traits: [air] }
        - { name: Huge Earth Elemental, creature: earth-elemental-huge, traits: [earth] }
        - { name: Huge Fire Elemental, creature: fire-elemental-huge, traits: [fire] }
        - { name: Huge Water Elemental, creature: water-elemental-huge, traits: [water] }
        - { name: Invisible Stalker, creature: invisible-stalker, traits: [air] }
        - { name: Bone Devil, creature: bone-devil-osyluth, traits: [evil, lawful] }
        - { name: Fiendish Megaraptor, creature: megaraptor, template: fiendish, alignment: le, traits: [evil, lawful] }
        - {
            name: Fiendish Huge Scorpion,
            creature: monstrous-scorpion-huge,
            template: fiendish,
            alignment: ne,
            traits: [evil],
          }
        - { name: Babau, creature: babau, traits: [chaotic, evil] }
        - {
            name: Fiendish Giant Octopus,
            creature: octopus-giant,
            template: fiendish,
            alignment: ce,
            traits: [chaotic, evil],
          }
        - { name: Fiendish Girallon, creature: girallon, template: fiendish, alignment: ce, traits: [chaotic, evil] }
      also:
        - { spell: summon-monster-vi, count: 1d3 }
        - { spell: summon-monster-v, count: 1d4+1 }
        - { spell: summon-monster-iv, count: 1d4+1 }
        - { spell: summon-monster-iii, count: 1d4+1 }
        - { spell: summon-monster-ii, count: 1d4+1 }
        - { spell: summon-monster-i, count: 1d4+1 }
