name: Power Word Stun
type: spell
slug: power-word-stun
icon: knocked-out-stars
description: One word, heard or not, stuns the target. It lasts 4d4 rounds if it now has 50 hit points or fewer, 2d4
  rounds at 51 to 100, and 1d4 rounds at 101 to 150.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { sorcerer: 8, wizard: 8 }
domains: { war: 8 }
components: [V]
aim: One creature with up to 150 hit points
actions:
  - range: close
    sr: true
    duration: { kind: timed, length: 16, unit: round }
    intent: harm
    effects:
      - { kind: lasting, conditions: [stunned], maxHp: 50, length: 4d4, unit: round }
      - kind: lasting
        conditions: [stunned]
        minHp: 51
        maxHp: 100
        length: 2d4
        unit: round
      - kind: lasting
        conditions: [stunned]
        minHp: 101
        maxHp: 150
        length: 1d4
        unit: round
