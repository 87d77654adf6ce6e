name: Ogre, 4th-Level Barbarian
type: npc
slug: ogre-4th-level-barbarian
icon: brute
description: The chief of an ogre band, a little brighter than the rest and far angrier. Its reach is 10 ft.
printed:
  cr: 7
  size: large
  creatureType: giant
  alignment: ce
  languages: Giant
  hitDice: [{ count: 4, die: 8 }, { count: 4, die: 12 }]
  classes: { barbarian: 4 }
  hp: 79
  initiative: 0
  speed: { land: 40, base: 50 }
  space: 10
  ac:
    total: 19
    touch: 10
    flatFooted: 19
    parts:
      - { value: 5, source: natural }
      - { value: 4, source: +1 hide armor }
      - { value: 1, source: ring of protection +1 }
  bab: 7
  grapple: 19
  attack:
    - { name: +1 greatclub, bonus: [16], dice: 2d8, flat: 13 }
    - { name: javelin, bonus: [6], ranged: true, dice: 1d8, flat: 8 }
  fullAttack:
    - [{ name: +1 greatclub, bonus: [16, 11], dice: 2d8, flat: 13 }]
    - [{ name: javelin, bonus: [6], ranged: true, dice: 1d8, flat: 8 }]
  saves: { fort: 12, ref: 2, will: 2 }
  abilities: { str: 26, dex: 11, con: 18, int: 8, wis: 10, cha: 4 }
  skills: { climb: 13, hide: -6, jump: 17, listen: 6, spot: 2 }
  feats: [Power Attack, Toughness, Weapon Focus (greatclub)]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
