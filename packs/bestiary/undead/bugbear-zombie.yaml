name: Bugbear Zombie
type: npc
slug: bugbear-zombie
icon: shambling-zombie
description: A shaggy corpse that lurches forward behind its morningstar.
printed:
  cr: 2
  size: medium
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 6, die: 12 }]
  hp: 42
  initiative: 0
  speed: { land: 30 }
  space: 5
  ac:
    total: 16
    touch: 10
    flatFooted: 16
    parts: [{ value: 5, source: natural }, { value: 1, source: light wooden shield }]
  bab: 3
  grapple: 6
  attack:
    - { name: morningstar, bonus: [6], dice: 1d8, flat: 3 }
    - { name: slam, bonus: [6], dice: 1d6, flat: 3 }
    - { name: javelin, bonus: [3], ranged: true, dice: 1d6, flat: 2 }
  fullAttack:
    - [{ name: morningstar, bonus: [6], dice: 1d8, flat: 3 }]
    - [{ name: slam, bonus: [6], dice: 1d6, flat: 3 }]
    - [{ name: javelin, bonus: [3], ranged: true, dice: 1d6, flat: 2 }]
  saves: { fort: 2, ref: 2, will: 5 }
  abilities: { str: 17, dex: 10, con: null, int: null, wis: 10, cha: 1 }
  feats: [Toughness]
  modifiers: [{ stat: dr.slashing, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - single-actions-only
