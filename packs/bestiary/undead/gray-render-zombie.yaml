name: Gray Render Zombie
type: npc
slug: gray-render-zombie
icon: half-body-crawling
description: A mass of dead gray muscle that bites and batters, and takes an age to destroy.
printed:
  cr: 6
  size: large
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 20, die: 12 }]
  hp: 133
  initiative: -1
  speed: { land: 30 }
  ac: { total: 16, touch: 8, flatFooted: 16, parts: [{ value: 8, source: natural }] }
  bab: 10
  grapple: 21
  attack: [{ name: bite, bonus: [16], dice: 2d6, flat: 7 }, { name: slam, bonus: [16], dice: 1d8, flat: 10 }]
  fullAttack:
    - [{ name: bite, bonus: [16], dice: 2d6, flat: 7 }]
    - [{ name: slam, bonus: [16], dice: 1d8, flat: 10 }]
  saves: { fort: 6, ref: 5, will: 12 }
  abilities: { str: 25, dex: 8, con: null, int: null, wis: 10, cha: 1 }
  feats: [Toughness]
  modifiers: [{ stat: dr.slashing, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - single-actions-only
