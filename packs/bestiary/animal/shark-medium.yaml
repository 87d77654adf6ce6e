name: Shark, Medium
type: npc
slug: shark-medium
icon: shark-jaws
description: A shark of five to eight feet that circles before it darts in.
printed:
  cr: 1
  size: medium
  creatureType: animal
  subtypes: [aquatic]
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 16
  initiative: 2
  speed: { swim: 60 }
  space: 5
  ac: { total: 15, touch: 12, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: 3
  attack: [{ name: bite, bonus: [4], dice: 1d6, flat: 1 }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d6, flat: 1 }]]
  saves: { fort: 4, ref: 5, will: 2 }
  abilities: { str: 13, dex: 15, con: 13, int: 1, wis: 12, cha: 2 }
  skills: { listen: 6, spot: 6, swim: 9 }
  feats: [Alertness, Weapon Finesse]
items:
  - name: Blindsense
    type: feat
    slug: blindsense
    icon: echo-ripples
    kind: special
    description: Underwater, it locates creatures within 30 ft without seeing them.
    modifiers: [{ stat: sense.blindsense, value: 30 }]
  - keen-scent
