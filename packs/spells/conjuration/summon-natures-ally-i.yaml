name: Summon Nature's Ally I
type: spell
slug: summon-natures-ally-i
icon: owl
description: >-
  You summon one creature of the wild from the list below. It acts at once, on your turn, and fights your foes unless
  you can tell it otherwise. It can't conjure, teleport or change planes, and must be able to live where it appears (†
  only in water). The spell takes the alignment and element descriptors of what you summon.


  **Creatures:** dire rat, eagle, monkey, octopus†, owl, porpoise†, Small viper, wolf.
school: conjuration
subschool: summoning
levels: { druid: 1, ranger: 1 }
components: [V, S, DF]
aim: One creature
actions:
  - time: round
    range: close
    duration: { kind: timed, length: "@cl", unit: round, dismissible: true }
    summon:
      creatures:
        - { name: Dire Rat, creature: dire-rat }
        - { name: Eagle, creature: eagle }
        - { name: Monkey, creature: monkey }
        - { name: Octopus, creature: octopus }
        - { name: Owl, creature: owl }
        - { name: Porpoise, creature: porpoise }
        - { name: Small Viper, creature: snake-small-viper }
        - { name: Wolf, creature: wolf }
