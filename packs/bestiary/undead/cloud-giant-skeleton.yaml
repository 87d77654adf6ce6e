name: Cloud Giant Skeleton
type: npc
slug: cloud-giant-skeleton
icon: dread-skull
description: A tower of bone that swings a morningstar the size of a tree. Its reach is 15 ft.
printed:
  cr: 7
  size: huge
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 17, die: 12 }]
  hp: 110
  initiative: 6
  speed: { land: 50 }
  space: 15
  ac: { total: 13, touch: 10, flatFooted: 11, parts: [{ value: 3, source: natural }] }
  bab: 8
  grapple: 28
  attack:
    - { name: gargantuan morningstar, bonus: [18], dice: 4d6, flat: 18 }
    - { name: claw, bonus: [18], dice: 1d8, flat: 12 }
    - { name: rock, bonus: [8], ranged: true, dice: 2d8, flat: 12 }
  fullAttack:
    - [{ name: gargantuan morningstar, bonus: [18, 13], dice: 4d6, flat: 18 }]
    - [{ name: claw, count: 2, bonus: [18], dice: 1d8, flat: 12 }]
    - [{ name: rock, bonus: [8], ranged: true, dice: 2d8, flat: 12 }]
  saves: { fort: 5, ref: 7, will: 10 }
  abilities: { str: 35, dex: 15, con: null, int: null, wis: 10, cha: 1 }
  feats: [Improved Initiative]
  modifiers: [{ stat: dr.bludgeoning, value: 5 }, { stat: sense.darkvision, value: 60 }, { stat: immune.cold }]
items:
  - name: Oversize Weapon
    type: feat
    slug: oversize-weapon
    icon: spiked-mace
    kind: special
    description: It wields a Gargantuan morningstar without penalty.
