name: Summon Nature's Ally V
type: spell
slug: summon-natures-ally-v
icon: rhinoceros-horn
description: >-
  You summon one creature of the wild from the list below, or 1d3 of one kind from the [4th-level
  list](slug:summon-natures-ally-iv), or 1d4+1 of one kind from any lower list. It acts at once, on your turn, and
  fights your foes unless you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to
  live where it appears († only in water). The spell takes the alignment and element descriptors of what you summon.


  **Creatures:** adult arrowhawk, adult tojanida†, dire lion, elasmosaurus†, giant constrictor snake, griffon, janni,
  Large elemental, nixie, orca†, polar bear, rhinoceros, satyr with pipes.
school: conjuration
subschool: summoning
levels: { druid: 5 }
components: [V, S, DF]
aim: One or more creatures, all within 30 ft of each other
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Adult Arrowhawk, creature: adult-arrowhawk, traits: [air] }
        - { name: Polar Bear, creature: bear-polar }
        - { name: Dire Lion, creature: dire-lion }
        - { name: Elasmosaurus, creature: elasmosaurus }
        - { name: Large Air Elemental, creature: air-elemental-large, traits: [air] }
        - { name: Large Earth Elemental, creature: earth-elemental-large, traits: [earth] }
        - { name: Large Fire Elemental, creature: fire-elemental-large, traits: [fire] }
        - { name: Large Water Elemental, creature: water-elemental-large, traits: [water] }
        - { name: Griffon, creature: griffon }
        - { name: Janni, creature: janni }
        - { name: Rhinoceros, creature: rhinoceros }
        - { name: Satyr with Pipes, creature: satyr, traits: [chaotic] }
        - { name: Giant Constrictor Snake, creature: constrictor-snake-giant }
        - { name: Nixie, creature: nixie }
        - { name: Adult Tojanida, creature: adult-tojanida, traits: [water] }
        - { name: Orca Whale, creature: orca }
      also:
        - { spell: summon-natures-ally-iv, count: 1d3 }
        - { spell: summon-natures-ally-iii, count: 1d4+1 }
        - { spell: summon-natures-ally-ii, count: 1d4+1 }
        - { spell: summon-natures-ally-i, count: 1d4+1 }
