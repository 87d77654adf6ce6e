name: Locate Object
type: spell
slug: locate-object
icon: treasure-map
description: You sense the direction of an object that you can picture accurately, or of the nearest of a kind. A
  unique item must be one you have seen in person. Any sheet of lead blocks the spell, and polymorph any object fools
  it.
school: divination
levels: { bard: 2, cleric: 3, sorcerer: 2, wizard: 2 }
domains: { travel: 2 }
components: [V, S, F/DF]
aim: A circle around you, out to the spell's range
actions:
  - range: long
    duration: { kind: timed, length: "@cl", unit: minute }
