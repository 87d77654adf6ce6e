name: Ogre
type: npc
slug: ogre
icon: ogre
description: A stinking ten-foot bully in raw hides. It throws a javelin, then wades in with a club. Its reach is 10 ft.
printed:
  cr: 3
  size: large
  creatureType: giant
  alignment: ce
  languages: Giant
  hitDice: [{ count: 4, die: 8 }]
  hp: 29
  initiative: -1
  speed: { land: 30, base: 40 }
  space: 10
  ac:
    total: 16
    touch: 8
    flatFooted: 16
    parts: [{ value: 5, source: natural }, { value: 3, source: hide armor }]
  bab: 3
  grapple: 12
  attack:
    - { name: greatclub, bonus: [8], dice: 2d8, flat: 7 }
    - { name: javelin, bonus: [1], ranged: true, dice: 1d8, flat: 5 }
  fullAttack:
    - [{ name: greatclub, bonus: [8], dice: 2d8, flat: 7 }]
    - [{ name: javelin, bonus: [1], ranged: true, dice: 1d8, flat: 5 }]
  saves: { fort: 6, ref: 0, will: 1 }
  abilities: { str: 21, dex: 8, con: 15, int: 6, wis: 10, cha: 7 }
  skills: { climb: 5, listen: 2, spot: 2 }
  feats: [Toughness, Weapon Focus (greatclub)]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
