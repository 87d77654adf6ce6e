name: Discern Location
type: spell
slug: discern-location
icon: treasure-map
description: You learn exactly where the target is, by name, from the building up to the country and plane. You must
  have touched the object, or have seen the creature or hold something it owned. Only [mind blank](slug:mind-blank) or
  a deity can hide it.
school: divination
levels: { cleric: 8, sorcerer: 8, wizard: 8 }
domains: { knowledge: 8 }
components: [V, S, DF]
aim: One creature or object
actions:
  - time: minute
    timeCount: 10
    range: unlimited
