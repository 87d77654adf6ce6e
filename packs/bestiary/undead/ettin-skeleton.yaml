name: Ettin Skeleton
type: npc
slug: ettin-skeleton
icon: skull-crossed-bones
description: A two-skulled giant's bones, with a morningstar in each hand. Its reach is 10 ft.
printed:
  cr: 5
  size: large
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 10, die: 12 }]
  hp: 65
  initiative: 4
  speed: { land: 40 }
  space: 10
  ac: { total: 11, touch: 9, flatFooted: 11, parts: [{ value: 2, source: natural }] }
  bab: 5
  grapple: 15
  attack:
    - { name: morningstar, bonus: [10], dice: 2d6, flat: 6 }
    - { name: claw, bonus: [10], dice: 1d6, flat: 6 }
    - { name: javelin, bonus: [4], ranged: true, dice: 1d8, flat: 6 }
  fullAttack:
    - [{ name: morningstar, count: 2, bonus: [10], dice: 2d6, flat: 6 }]
    - [{ name: claw, count: 2, bonus: [10], dice: 1d6, flat: 6 }]
    - [{ name: javelin, count: 2, bonus: [4], ranged: true, dice: 1d8, flat: 6 }]
  saves: { fort: 3, ref: 3, will: 7 }
  abilities: { str: 23, dex: 10, con: null, int: null, wis: 10, cha: 1 }
  feats: [Improved Initiative]
  modifiers: [{ stat: dr.bludgeoning, value: 5 }, { stat: sense.darkvision, value: 60 }, { stat: immune.cold }]
items:
  - name: Superior Two-Weapon Fighting
    type: feat
    slug: superior-two-weapon-fighting
    icon: crossed-axes
    kind: special
    description: Each skull guides one arm, so it takes no penalty for fighting with two weapons.
