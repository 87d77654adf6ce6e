name: Orc, 1st-Level Warrior
type: npc
slug: orc-1st-level-warrior
icon: orc-head
description: A tusked, red-eyed raider in garish, filthy gear, fond of ambushes and big blades.
printed:
  cr: 0.5
  size: medium
  creatureType: humanoid
  subtypes: [orc]
  alignment: ce
  languages: Common, Orc
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 5
  initiative: 0
  speed: { land: 30 }
  space: 5
  ac: { total: 13, touch: 10, flatFooted: 13, parts: [{ value: 3, source: studded leather armor }] }
  bab: 1
  grapple: 4
  attack:
    - { name: falchion, bonus: [4], dice: 2d4, flat: 4, threat: 18 }
    - { name: javelin, bonus: [1], ranged: true, dice: 1d6, flat: 3 }
  fullAttack:
    - [{ name: falchion, bonus: [4], dice: 2d4, flat: 4, threat: 18 }]
    - [{ name: javelin, bonus: [1], ranged: true, dice: 1d6, flat: 3 }]
  saves: { fort: 3, ref: 0, will: -2 }
  abilities: { str: 17, dex: 11, con: 12, int: 8, wis: 7, cha: 6 }
  skills: { listen: 1, spot: 1 }
  feats: [Alertness]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - light-sensitivity
