name: Dominate Animal
type: spell
slug: dominate-animal
icon: animal-skull
description: You direct the animal by thought while it is in range, seen or not, and know what it experiences. A new
  order is a move action, and guiding it through something beyond its wits takes your concentration. It ignores
  self-destructive orders, such as attacking a creature two or more sizes larger.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { druid: 3 }
domains: { animal: 3 }
components: [V, S]
aim: One animal
actions:
  - time: round
    range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: "@cl", unit: round }
    intent: harm
    only: [vs:animal]
