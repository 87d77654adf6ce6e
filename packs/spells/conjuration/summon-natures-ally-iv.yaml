name: Summon Nature's Ally IV
type: spell
slug: summon-natures-ally-iv
icon: tiger-head
description: >-
  You summon one creature of the wild from the list below, or 1d3 of one kind from the [3rd-level
  list](slug:summon-natures-ally-iii), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and
  fights your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to
  live where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  **Creatures:** brown bear, deinonychus, dire ape, dire boar, dire wolverine, flamebrother salamander, giant
  crocodile, Huge shark†, Huge viper, juvenile arrowhawk, juvenile tojanida†, Medium elemental, minor xorn, sea cat†,
  tiger, unicorn.
school: conjuration
subschool: summoning
levels: { druid: 4, ranger: 4 }
domains: { animal: 4 }
components: [V, S, DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Juvenile Arrowhawk, creature: juvenile-arrowhawk, traits: [air] }
        - { name: Brown Bear, creature: bear-brown }
        - { name: Giant Crocodile, creature: crocodile-giant }
        - { name: Deinonychus, creature: deinonychus }
        - { name: Dire Ape, creature: dire-ape }
        - { name: Dire Boar, creature: dire-boar }
        - { name: Dire Wolverine, creature: dire-wolverine }
        - { name: Medium Air Elemental, creature: air-elemental-medium, traits: [air] }
        - { name: Medium Earth Elemental, creature: earth-elemental-medium, traits: [earth] }
        - { name: Medium Fire Elemental, creature: fire-elemental-medium, traits: [fire] }
        - { name: Medium Water Elemental, creature: water-elemental-medium, traits: [water] }
        - { name: Flamebrother Salamander, creature: flamebrother-salamander, traits: [evil, fire] }
        - { name: Sea Cat, creature: sea-cat }
        - { name: Huge Shark, creature: shark-huge }
        - { name: Huge Viper, creature: snake-huge-viper }
        - { name: Tiger, creature: tiger }
        - { name: Juvenile Tojanida, creature: juvenile-tojanida, traits: [water] }
        - { name: Unicorn, creature: unicorn, traits: [chaotic, good] }
        - { name: Minor Xorn, creature: minor-xorn, traits: [earth] }
      also:
        - { spell: summon-natures-ally-iii, count: 1d3 }
        - { spell: summon-natures-ally-ii, count: 1d4+1 }
        - { spell: summon-natures-ally-i, count: 1d4+1 }
