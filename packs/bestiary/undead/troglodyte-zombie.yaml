name: Troglodyte Zombie
type: npc
slug: troglodyte-zombie
icon: shambling-zombie
description: A reptilian corpse with a greatclub. Death has at least ended its stench.
printed:
  cr: 1
  size: medium
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 4, die: 12 }]
  hp: 29
  initiative: -2
  speed: { land: 30 }
  space: 5
  ac: { total: 16, touch: 8, flatFooted: 16, parts: [{ value: 8, source: natural }] }
  bab: 2
  grapple: 3
  attack:
    - { name: greatclub, bonus: [3], dice: 1d10, flat: 1 }
    - { name: bite, bonus: [3], dice: 1d4, flat: 1 }
    - { name: slam, bonus: [3], dice: 1d6, flat: 1 }
    - { name: javelin, bonus: [0], ranged: true, dice: 1d6, flat: 1 }
  fullAttack:
    - [{ name: greatclub, bonus: [3], dice: 1d10, flat: 1 }]
    - [{ name: bite, bonus: [3], dice: 1d4, flat: 1 }]
    - [{ name: slam, bonus: [3], dice: 1d6, flat: 1 }]
    - [{ name: javelin, bonus: [0], ranged: true, dice: 1d6, flat: 1 }]
  saves: { fort: 1, ref: -1, will: 4 }
  abilities: { str: 12, dex: 7, con: null, int: null, wis: 10, cha: 1 }
  feats: [Toughness]
  modifiers: [{ stat: dr.slashing, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - single-actions-only
