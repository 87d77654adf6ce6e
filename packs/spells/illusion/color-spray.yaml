name: Color Spray
type: spell
slug: color-spray
icon: rainbow-star
description: Clashing colors overwhelm creatures that can see. One of 5 or more Hit Dice is stunned for 1 round. One
  of 3 or 4 spends 1d4 rounds both blind and stunned before that last round. One of 2 or fewer suffers all this after
  first spending 2d4 rounds blinded, stunned and, if it is alive, unconscious.
school: illusion
subschool: pattern
descriptors: [mind-affecting]
levels: { sorcerer: 1, wizard: 1 }
components: [V, S, M]
aim: 15-ft cone
actions:
  - range: feet
    feet: 15
    save: { type: will, result: negates }
    sr: true
    intent: harm
    area: { shape: cone, size: 15 }
    only: ["!vs:blinded"]
    effects:
      - { kind: lasting, conditions: [unconscious], length: 2d4, unit: round, maxHd: 2, when: [vs:living] }
      - { kind: lasting, conditions: [blinded], length: 1d4, unit: round, follows: true, maxHd: 2 }
      - { kind: lasting, conditions: [stunned], length: 1, unit: round, follows: true, maxHd: 2 }
      - { kind: lasting, conditions: [blinded], length: 1d4, unit: round, minHd: 3, maxHd: 4 }
      - { kind: lasting, conditions: [stunned], length: 1, unit: round, follows: true, minHd: 3, maxHd: 4 }
      - { kind: lasting, conditions: [stunned], length: 1, unit: round, minHd: 5 }
