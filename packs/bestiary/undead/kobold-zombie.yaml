name: Kobold Zombie
type: npc
slug: kobold-zombie
icon: shambling-zombie
description: A small, scaly corpse that jabs with its spear until it is cut apart.
printed:
  cr: 0.5
  size: small
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 2, die: 12 }]
  hp: 16
  initiative: 0
  speed: { land: 30 }
  space: 5
  ac: { total: 13, touch: 11, flatFooted: 13, parts: [{ value: 2, source: natural }] }
  bab: 1
  grapple: -4
  attack:
    - { name: spear, bonus: [1], dice: 1d6, flat: -1, multiplier: 3 }
    - { name: slam, bonus: [1], dice: 1d4, flat: -1 }
    - { name: light crossbow, bonus: [2], ranged: true, dice: 1d6, threat: 19 }
  fullAttack:
    - [{ name: spear, bonus: [0], dice: 1d6, flat: -1, multiplier: 3 }]
    - [{ name: slam, bonus: [0], dice: 1d4, flat: -1 }]
    - [{ name: light crossbow, bonus: [1], ranged: true, dice: 1d6, threat: 19 }]
  saves: { fort: 0, ref: 0, will: 3 }
  abilities: { str: 8, dex: 11, con: null, int: null, wis: 10, cha: 1 }
  feats: [Toughness]
  modifiers: [{ stat: dr.slashing, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - single-actions-only
