name: Break Enchantment
type: spell
slug: break-enchantment
icon: breaking-chain
description: For each enchantment, transmutation or curse on a target, even an instantaneous one, roll 1d20 + your
  caster level (at most +15) against 11 + its caster level to end it. A spell that [dispel magic](slug:dispel-magic)
  can't touch is broken only if it is of 5th level or lower. Against a cursed item the DC is 25, and success frees the
  victim but leaves the item cursed.
school: abjuration
levels: { bard: 4, cleric: 5, paladin: 4, sorcerer: 5, wizard: 5, adept: 5 }
domains: { luck: 5 }
components: [V, S]
aim: One creature per level, all within 30 ft of each other
actions:
  - time: minute
    range: close
    intent: help
    targets: "@cl"
    partial: true
    choice: { id: mode, options: [all, enchantments, transmutations, curses] }
    effects:
      - { kind: dispel, amount: "min(@cl, 15)", traits: [enchantment, transmutation, curse], when: [choice:all] }
      - { kind: dispel, amount: "min(@cl, 15)", traits: [enchantment], when: [choice:enchantments] }
      - { kind: dispel, amount: "min(@cl, 15)", traits: [transmutation], when: [choice:transmutations] }
      - { kind: dispel, amount: "min(@cl, 15)", traits: [curse], when: [choice:curses] }
