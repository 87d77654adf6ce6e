name: Summon Nature's Ally II
type: spell
slug: summon-natures-ally-ii
icon: bear-head
description: >-
  You summon one creature of the wild from the list below, or 1d3 of one kind from the [1st-level
  list](slug:summon-natures-ally-i). It acts at once, on your turn, and fights your foes unless you can tell it
  otherwise. It can't conjure, teleport or change planes, and must be able to live where it appears († only in water).
  The spell takes the alignment and element descriptors of what you summon.


  **Creatures:** black bear, crocodile, dire badger, dire bat, hippogriff, Medium shark†, Medium viper, Small
  elemental, squid†, wolverine.
school: conjuration
subschool: summoning
levels: { druid: 2, ranger: 2 }
components: [V, S, DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Black Bear, creature: bear-black }
        - { name: Crocodile, creature: crocodile }
        - { name: Dire Badger, creature: dire-badger }
        - { name: Dire Bat, creature: dire-bat }
        - { name: Small Air Elemental, creature: air-elemental-small, traits: [air] }
        - { name: Small Earth Elemental, creature: earth-elemental-small, traits: [earth] }
        - { name: Small Fire Elemental, creature: fire-elemental-small, traits: [fire] }
        - { name: Small Water Elemental, creature: water-elemental-small, traits: [water] }
        - { name: Hippogriff, creature: hippogriff }
        - { name: Medium Shark, creature: shark-medium }
        - { name: Medium Viper, creature: snake-medium-viper }
        - { name: Squid, creature: squid }
        - { name: Wolverine, creature: wolverine }
      also:
        - { spell: summon-natures-ally-i, count: 1d3 }
