name: Gaseous Form
type: spell
slug: gaseous-form
icon: steam
description: The subject and its gear turn to mist that flies at 10 feet (perfect) and seeps through cracks, but can't
  run or enter liquid and is pushed by wind. It has damage reduction 10/magic and ignores poison and critical hits. It
  loses armor and natural armor not made of force, its supernatural abilities and any held touch spell. It can't
  attack, handle or activate items, or cast spells that need verbal, somatic, material or focus components.
school: transmutation
levels: { bard: 3, sorcerer: 3, wizard: 3 }
domains: { air: 3 }
components: [S, M/DF]
aim: One willing, corporeal creature touched
actions:
  - range: touch
    duration: { kind: timed, length: 2 * @cl, unit: minute, dismissible: true }
    intent: help
    only: ["!vs:incorporeal"]
    partial: true
    effects:
      - kind: lasting
        modifiers:
          - { stat: dr.magic, value: 10 }
          - { stat: immune.poison }
          - { stat: immune.critical }
          - { stat: speed.fly, value: 10 }
          - { stat: noSpeech }
          - { stat: noGestures }
          - { stat: noMaterials }
          - { stat: noShield }
