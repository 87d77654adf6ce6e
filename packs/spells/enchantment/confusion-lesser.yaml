name: Confusion, Lesser
type: spell
slug: confusion-lesser
icon: knocked-out-stars
description: "The target is confused for a round, and rolls d% at the start of its turn: on 01–10 it attacks or closes
  with you, 11–20 acts normally, 21–50 babbles, 51–70 flees from you, and 71–100 attacks the nearest creature. If it
  can't do as rolled, it babbles. When attacked, it strikes back on its next turn instead, and it makes attacks of
  opportunity only against a creature it is already fighting."
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 1 }
components: [V, S, DF]
aim: One living creature
actions:
  - range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: 1, unit: round }
    intent: harm
    only: [vs:living]
    effects: [{ kind: lasting, conditions: [confused] }]
