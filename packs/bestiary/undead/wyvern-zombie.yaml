name: Wyvern Zombie
type: npc
slug: wyvern-zombie
icon: wyvern
description: A rotting wyvern that still flies, clumsily. Its sting has no venom left. It flies with poor maneuverability.
printed:
  cr: 4
  size: large
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 14, die: 12 }]
  hp: 94
  initiative: 0
  speed: { land: 20, fly: 60 }
  ac: { total: 20, touch: 8, flatFooted: 20, parts: [{ value: 12, source: natural }] }
  bab: 7
  grapple: 16
  attack: [{ name: slam, bonus: [11], dice: 2d6, flat: 7 }, { name: talons, bonus: [11], dice: 2d6, flat: 5 }]
  fullAttack:
    - [{ name: slam, bonus: [11], dice: 2d6, flat: 7 }]
    - [{ name: talons, bonus: [11], dice: 2d6, flat: 5 }]
  saves: { fort: 4, ref: 4, will: 9 }
  abilities: { str: 21, dex: 10, con: null, int: null, wis: 10, cha: 1 }
  feats: [Toughness]
  modifiers: [{ stat: dr.slashing, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - single-actions-only
