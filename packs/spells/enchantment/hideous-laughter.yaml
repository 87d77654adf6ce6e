name: Hideous Laughter
type: spell
slug: hideous-laughter
icon: jester-hat
description: The target falls prone, laughing too hard to act, though it isn't helpless. A creature of a type other
  than yours saves at +4.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 1, sorcerer: 2, wizard: 2 }
components: [V, S, M]
aim: One creature with Intelligence 3 or more
actions:
  - name: Your own type
    range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    only: ["!vs:mindless", "!vs:animal"]
    effects:
      - { kind: lasting, modifiers: [{ stat: noActions }] }
      - { kind: lasting, conditions: [prone], stays: true }
  - name: Another type
    range: close
    save: { type: will, result: negates, dc: "@dc - 4" }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    only: ["!vs:mindless", "!vs:animal"]
    effects:
      - { kind: lasting, modifiers: [{ stat: noActions }] }
      - { kind: lasting, conditions: [prone], stays: true }
