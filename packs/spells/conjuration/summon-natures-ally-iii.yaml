name: Summon Nature's Ally III
type: spell
slug: summon-natures-ally-iii
icon: gorilla
description: >-
  You summon one creature of the wild from the list below, or 1d3 of one kind from the [2nd-level
  list](slug:summon-natures-ally-ii), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and
  fights your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to
  live where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  **Creatures:** ape, constrictor snake, dire weasel, dire wolf, giant eagle, giant owl, Large shark†, Large viper,
  lion, satyr without pipes, thoqqua.
school: conjuration
subschool: summoning
levels: { druid: 3, ranger: 3 }
components: [V, S, DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Ape, creature: ape }
        - { name: Dire Weasel, creature: dire-weasel }
        - { name: Dire Wolf, creature: dire-wolf }
        - { name: Giant Eagle, creature: eagle-giant, traits: [good] }
        - { name: Lion, creature: lion }
        - { name: Giant Owl, creature: owl-giant, traits: [good] }
        - { name: Satyr, creature: satyr, without: [pipes], traits: [chaotic] }
        - { name: Large Shark, creature: shark-large }
        - { name: Constrictor Snake, creature: constrictor-snake }
        - { name: Large Viper, creature: snake-large-viper }
        - { name: Thoqqua, creature: thoqqua, traits: [earth, fire] }
      also:
        - { spell: summon-natures-ally-ii, count: 1d3 }
        - { spell: summon-natures-ally-i, count: 1d4+1 }
