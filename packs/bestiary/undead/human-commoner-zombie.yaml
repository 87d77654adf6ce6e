name: Human Commoner Zombie
type: npc
slug: human-commoner-zombie
icon: shambling-zombie
description: A villager's corpse, walking. It is slow and mindless, and takes a lot of cutting down.
printed:
  cr: 0.5
  size: medium
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 2, die: 12 }]
  hp: 16
  initiative: -1
  speed: { land: 30 }
  space: 5
  ac: { total: 11, touch: 9, flatFooted: 11, parts: [{ value: 2, source: natural }] }
  bab: 1
  grapple: 2
  attack: [{ name: slam, bonus: [2], dice: 1d6, flat: 1 }, { name: club, bonus: [2], dice: 1d6, flat: 1 }]
  fullAttack:
    - [{ name: slam, bonus: [2], dice: 1d6, flat: 1 }]
    - [{ name: club, bonus: [2], dice: 1d6, flat: 1 }]
  saves: { fort: 0, ref: -1, will: 3 }
  abilities: { str: 12, dex: 8, con: null, int: null, wis: 10, cha: 1 }
  feats: [Toughness]
  modifiers: [{ stat: dr.slashing, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - single-actions-only
