name: Ogre Zombie
type: npc
slug: ogre-zombie
icon: ogre
description: Nine feet of dead ogre, dragging a greatclub. It swings once a round, very hard. Its reach is 10 ft.
printed:
  cr: 3
  size: large
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 8, die: 12 }]
  hp: 55
  initiative: -2
  speed: { land: 40 }
  space: 10
  ac: { total: 15, touch: 7, flatFooted: 15, parts: [{ value: 8, source: natural }] }
  bab: 4
  grapple: 14
  attack:
    - { name: greatclub, bonus: [9], dice: 2d8, flat: 9 }
    - { name: slam, bonus: [9], dice: 1d8, flat: 9 }
    - { name: javelin, bonus: [1], ranged: true, dice: 1d8, flat: 6 }
  fullAttack:
    - [{ name: greatclub, bonus: [9], dice: 2d8, flat: 9 }]
    - [{ name: slam, bonus: [9], dice: 1d8, flat: 9 }]
    - [{ name: javelin, bonus: [1], ranged: true, dice: 1d8, flat: 6 }]
  saves: { fort: 2, ref: 0, will: 6 }
  abilities: { str: 23, dex: 6, con: null, int: null, wis: 10, cha: 1 }
  feats: [Toughness]
  modifiers: [{ stat: dr.slashing, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - single-actions-only
