name: Shark, Huge
type: npc
slug: shark-huge
icon: shark-jaws
description: A shark of twenty feet or more, the terror of its waters. Its reach is 10 ft.
printed:
  cr: 4
  size: huge
  creatureType: animal
  subtypes: [aquatic]
  alignment: n
  hitDice: [{ count: 10, die: 8 }]
  hp: 65
  initiative: 6
  speed: { swim: 60 }
  space: 15
  ac: { total: 15, touch: 10, flatFooted: 13, parts: [{ value: 5, source: natural }] }
  bab: 7
  grapple: 20
  attack: [{ name: bite, bonus: [10], dice: 2d6, flat: 7 }]
  fullAttack: [[{ name: bite, bonus: [10], dice: 2d6, flat: 7 }]]
  saves: { fort: 11, ref: 9, will: 4 }
  abilities: { str: 21, dex: 15, con: 15, int: 1, wis: 12, cha: 2 }
  skills: { listen: 10, spot: 10, swim: 13 }
  feats: [Alertness, Great Fortitude, Improved Initiative, Iron Will]
items:
  - name: Blindsense
    type: feat
    slug: blindsense
    icon: echo-ripples
    kind: special
    description: Underwater, it locates creatures within 30 ft without seeing them.
    modifiers: [{ stat: sense.blindsense, value: 30 }]
  - keen-scent
