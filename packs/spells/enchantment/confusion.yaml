name: Confusion
type: spell
slug: confusion
icon: brainstorm
description: "Each target is confused, and rolls d% at the start of its turn: on 01–10 it attacks or closes with you,
  11–20 acts normally, 21–50 babbles, 51–70 flees from you, and 71–100 attacks the nearest creature. If it can't do as
  rolled, it babbles. When attacked, it strikes back on its next turn instead, and it makes attacks of opportunity
  only against a creature it is already fighting."
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 3, sorcerer: 4, wizard: 4 }
domains: { trickery: 4 }
components: [V, S, M/DF]
aim: All creatures in a 15-ft-radius burst
actions:
  - range: medium
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    area: { shape: burst, size: 15 }
    effects: [{ kind: lasting, conditions: [confused] }]
