name: Lizardfolk
type: npc
slug: lizardfolk
icon: lizardman
description: A tall, thick-scaled marsh dweller with a heavy tail. Its bands rush in together and try to drive foes into the water.
printed:
  cr: 1
  size: medium
  creatureType: humanoid
  subtypes: [reptilian]
  alignment: n
  languages: Draconic
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 0
  speed: { land: 30 }
  space: 5
  ac: { total: 15, touch: 10, flatFooted: 15, parts: [{ value: 5, source: natural }] }
  bab: 1
  grapple: 2
  attack:
    - { name: claw, bonus: [2], dice: 1d4, flat: 1 }
    - { name: club, bonus: [2], dice: 1d6, flat: 1 }
    - { name: javelin, bonus: [1], ranged: true, dice: 1d6, flat: 1 }
  fullAttack:
    - [{ name: claw, count: 2, bonus: [2], dice: 1d4, flat: 1 }, { name: bite, bonus: [0], dice: 1d4 }]
    - [{ name: club, bonus: [2], dice: 1d6, flat: 1 }, { name: bite, bonus: [0], dice: 1d4 }]
    - [{ name: javelin, bonus: [1], ranged: true, dice: 1d6, flat: 1 }]
  saves: { fort: 1, ref: 3, will: 0 }
  abilities: { str: 13, dex: 10, con: 13, int: 9, wis: 10, cha: 10 }
  skills: { balance: 4, jump: 5, swim: 2 }
  feats: [Multiattack]
items:
  - { slug: hold-breath, note: It lasts 4 rounds per point of Constitution. }
