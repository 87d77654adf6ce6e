name: Modify Memory
type: spell
slug: modify-memory
icon: brain-tentacle
description: You erase, sharpen, alter or invent up to 5 minutes of the target's memory. After it fails its save you
  must concentrate for as long as the memory runs, with the target in range. A memory that makes no sense is shrugged
  off as a dream, and erasing one doesn't end a charm, geas or suggestion.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 4, assassin: 4 }
components: [V, S]
aim: One living creature
actions:
  - time: round
    range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: permanent }
    intent: harm
    only: [vs:living]
