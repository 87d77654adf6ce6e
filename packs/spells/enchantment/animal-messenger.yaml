name: Animal Messenger
type: spell
slug: animal-messenger
icon: dove
description: Lured with food, an animal that nobody else has tamed or trained travels to a place you know well or to
  an obvious landmark. It waits there until the spell ends, and lets anyone take the note or small item you tied to
  it.
school: enchantment
subschool: compulsion
descriptors: [mind-affecting]
levels: { bard: 2, druid: 2, ranger: 1 }
components: [V, S, M]
aim: One Tiny animal
actions:
  - range: close
    sr: true
    duration: { kind: timed, length: "@cl", unit: day }
    intent: harm
    only: [vs:animal, vs:tiny]
