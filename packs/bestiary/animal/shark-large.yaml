name: Shark, Large
type: npc
slug: shark-large
icon: shark-jaws
description: A fifteen-foot shark that needs no provoking.
printed:
  cr: 2
  size: large
  creatureType: animal
  subtypes: [aquatic]
  alignment: n
  hitDice: [{ count: 7, die: 8 }]
  hp: 38
  initiative: 6
  speed: { swim: 60 }
  space: 10
  ac: { total: 15, touch: 11, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 5
  grapple: 12
  attack: [{ name: bite, bonus: [7], dice: 1d8, flat: 4 }]
  fullAttack: [[{ name: bite, bonus: [7], dice: 1d8, flat: 4 }]]
  saves: { fort: 8, ref: 7, will: 3 }
  abilities: { str: 17, dex: 15, con: 13, int: 1, wis: 12, cha: 2 }
  skills: { listen: 8, spot: 7, swim: 11 }
  feats: [Alertness, Great Fortitude, Improved Initiative]
items:
  - name: Blindsense
    type: feat
    slug: blindsense
    icon: echo-ripples
    kind: special
    description: Underwater, it locates creatures within 30 ft without seeing them.
    modifiers: [{ stat: sense.blindsense, value: 30 }]
  - keen-scent
