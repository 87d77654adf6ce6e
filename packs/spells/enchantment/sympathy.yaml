name: Sympathy
type: spell
slug: sympathy
icon: magnet
description: Name one kind of intelligent creature, or one exact alignment. Such creatures are compelled to stay in
  the place, or to touch or own the object. One that saves is free, but must save again 1d6 × 10 minutes later or try
  to return. It counters and dispels _antipathy_.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { druid: 9, sorcerer: 8, wizard: 8 }
components: [V, S, M]
materialCost: 1500
aim: One object, or a place of up to a 10-ft cube per level
actions:
  - time: hour
    counters: [antipathy]
    range: close
    save: { type: will, result: negates }
    sr: true
    duration: { kind: timed, length: 2 * @cl, unit: hour, dismissible: true }
    intent: harm
