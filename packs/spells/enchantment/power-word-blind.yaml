name: Power Word Blind
type: spell
slug: power-word-blind
icon: sight-disabled
description: One word, heard or not, blinds the target. It lasts for good if it now has 50 hit points or fewer, 1d4+1
  minutes at 51 to 100, and 1d4+1 rounds at 101 to 200.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { sorcerer: 7, wizard: 7 }
domains: { war: 7 }
components: [V]
aim: One creature with up to 200 hit points
actions:
  - range: close
    sr: true
    duration: { kind: permanent }
    intent: harm
    effects:
      - { kind: lasting, conditions: [blinded], maxHp: 50 }
      - kind: lasting
        conditions: [blinded]
        minHp: 51
        maxHp: 100
        length: 1d4 + 1
        unit: minute
      - kind: lasting
        conditions: [blinded]
        minHp: 101
        maxHp: 200
        length: 1d4 + 1
        unit: round
