name: Bugbear
type: npc
slug: bugbear
icon: troll
description: The biggest and hairiest of the goblinoids, and surprisingly quiet. Bands scout ahead and attack from ambush.
printed:
  cr: 2
  size: medium
  creatureType: humanoid
  subtypes: [goblinoid]
  alignment: ce
  languages: Common, Goblin
  hitDice: [{ count: 3, die: 8 }]
  hp: 16
  initiative: 1
  speed: { land: 30 }
  space: 5
  ac:
    total: 17
    touch: 11
    flatFooted: 16
    parts:
      - { value: 3, source: natural }
      - { value: 2, source: leather armor }
      - { value: 1, source: light wooden shield }
  bab: 2
  grapple: 4
  attack:
    - { name: morningstar, bonus: [5], dice: 1d8, flat: 2 }
    - { name: javelin, bonus: [3], ranged: true, dice: 1d6, flat: 2 }
  fullAttack:
    - [{ name: morningstar, bonus: [5], dice: 1d8, flat: 2 }]
    - [{ name: javelin, bonus: [3], ranged: true, dice: 1d6, flat: 2 }]
  saves: { fort: 2, ref: 4, will: 1 }
  abilities: { str: 15, dex: 12, con: 13, int: 10, wis: 10, cha: 9 }
  skills: { climb: 3, hide: 4, listen: 4, move-silently: 6, spot: 4 }
  feats: [Alertness, Weapon Focus (morningstar)]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.scent }]
items:
  - scent
