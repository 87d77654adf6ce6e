name: Minotaur Zombie
type: npc
slug: minotaur-zombie
icon: minotaur
description: A bull-headed corpse that plods after intruders with its greataxe. Its reach is 10 ft.
printed:
  cr: 4
  size: large
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 12, die: 12 }]
  hp: 81
  initiative: -1
  speed: { land: 30 }
  space: 10
  ac: { total: 16, touch: 8, flatFooted: 16, parts: [{ value: 8, source: natural }] }
  bab: 6
  grapple: 15
  attack:
    - { name: greataxe, bonus: [10], dice: 3d6, flat: 7, multiplier: 3 }
    - { name: gore, bonus: [10], dice: 1d8, flat: 5 }
    - { name: slam, bonus: [10], dice: 1d8, flat: 5 }
  fullAttack:
    - [{ name: greataxe, bonus: [10], dice: 3d6, flat: 7, multiplier: 3 }]
    - [{ name: gore, bonus: [10], dice: 1d8, flat: 5 }]
    - [{ name: slam, bonus: [10], dice: 1d8, flat: 5 }]
  saves: { fort: 4, ref: 3, will: 8 }
  abilities: { str: 21, dex: 8, con: null, int: null, wis: 10, cha: 1 }
  feats: [Toughness]
  modifiers: [{ stat: dr.slashing, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - single-actions-only
