name: Imbue with Spell Ability
type: spell
slug: imbue-with-spell-ability
icon: gift-of-knowledge
description: You lend cleric spells of abjuration, divination or healing, which the subject casts at your level,
  supplying the components. It can hold one 1st-level spell, two at 3 Hit Dice, and a 2nd-level spell as well at 5.
  You go without the lent spells and this one until they are cast, the subject dies or you dismiss it, and you answer
  to your deity for their use.
school: evocation
levels: { cleric: 4 }
domains: { magic: 4 }
components: [V, S, DF]
aim: One creature touched with Intelligence 5 and Wisdom 9 or more
actions:
  - time: minute
    timeCount: 10
    range: touch
    save: { type: will, result: negates, harmless: true }
    sr: true
    duration: { kind: permanent, dismissible: true }
    intent: help
