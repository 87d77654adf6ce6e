name: Shrieker
type: npc
slug: shrieker
icon: spotted-mushroom
description: A purple mushroom as tall as a person. It cannot move or fight, but its scream brings things that can. Its
  reach is 0 ft.
printed:
  cr: 1
  size: medium
  creatureType: plant
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: -5
  speed: { land: 0 }
  space: 5
  ac: { total: 8, touch: 5, flatFooted: 8, parts: [{ value: 3, source: natural }] }
  bab: 1
  grapple: -4
  saves: { fort: 4, will: -4 }
  abilities: { str: null, dex: null, con: 13, int: null, wis: 2, cha: 1 }
  modifiers: [{ stat: sense.lowLight }]
items:
  - name: Shriek
    type: feat
    slug: shriek
    icon: screaming
    kind: special
    description: Light or movement within 10 feet sets it screaming for 1d3 rounds, which draws nearby creatures.
    actions: [{ time: free, range: personal, duration: { kind: timed, length: 1d3, unit: round } }]
