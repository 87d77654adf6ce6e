name: Goblin, 1st-Level Warrior
type: npc
slug: goblin-1st-level-warrior
icon: goblin-head
description: A small, spiteful raider who relies on numbers and dirty tricks, and runs when those fail.
printed:
  cr: 0.333
  size: small
  creatureType: humanoid
  subtypes: [goblinoid]
  alignment: ne
  languages: Goblin
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 5
  initiative: 1
  speed: { land: 30 }
  space: 5
  ac:
    total: 15
    touch: 12
    flatFooted: 14
    parts: [{ value: 2, source: leather armor }, { value: 1, source: light shield }]
  bab: 1
  grapple: -3
  attack:
    - { name: morningstar, bonus: [2], dice: 1d6 }
    - { name: javelin, bonus: [3], ranged: true, dice: 1d4 }
  fullAttack:
    - [{ name: morningstar, bonus: [2], dice: 1d6 }]
    - [{ name: javelin, bonus: [3], ranged: true, dice: 1d4 }]
  saves: { fort: 3, ref: 1, will: -1 }
  abilities: { str: 11, dex: 13, con: 12, int: 10, wis: 9, cha: 6 }
  skills: { hide: 5, listen: 2, move-silently: 5, ride: 4, spot: 2 }
  feats: [Alertness]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
