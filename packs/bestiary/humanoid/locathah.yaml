name: Locathah
type: npc
slug: locathah
icon: fish-monster
description: A fish that walks and carries tools. It shoots from ambush (a 20-ft range increment underwater), closes
  with a longspear, and flees if disarmed.
printed:
  cr: 0.5
  size: medium
  creatureType: humanoid
  subtypes: [aquatic]
  alignment: n
  languages: Aquan
  hitDice: [{ count: 2, die: 8 }]
  hp: 9
  initiative: 1
  speed: { land: 10, swim: 60 }
  space: 5
  ac: { total: 14, touch: 11, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 1
  grapple: 1
  attack:
    - { name: longspear, bonus: [2], dice: 1d8, multiplier: 3 }
    - { name: light crossbow, bonus: [2], ranged: true, dice: 1d8, threat: 19 }
  fullAttack:
    - [{ name: longspear, bonus: [2], dice: 1d8, multiplier: 3 }]
    - [{ name: light crossbow, bonus: [2], ranged: true, dice: 1d8, threat: 19 }]
  saves: { fort: 3, ref: 1, will: 1 }
  abilities: { str: 10, dex: 12, con: 10, int: 13, wis: 13, cha: 11 }
  skills: { craft-weaponsmithing: 6, listen: 6, spot: 6, swim: 8 }
  feats: [Weapon Focus (longspear)]
