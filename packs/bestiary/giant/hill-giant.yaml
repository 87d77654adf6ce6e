name: Hill Giant
type: npc
slug: hill-giant
icon: caveman
description: A dim, unwashed giant in layers of hide, who pelts foes from a height and then bowls them over. Its reach is 10 ft.
printed:
  cr: 7
  size: large
  creatureType: giant
  alignment: ce
  languages: Giant
  hitDice: [{ count: 12, die: 8 }]
  hp: 102
  initiative: -1
  speed: { land: 30, base: 40 }
  space: 10
  ac:
    total: 20
    touch: 8
    flatFooted: 20
    parts: [{ value: 9, source: natural }, { value: 3, source: hide armor }]
  bab: 9
  grapple: 20
  attack:
    - { name: greatclub, bonus: [16], dice: 2d8, flat: 10 }
    - { name: slam, bonus: [15], dice: 1d4, flat: 7 }
    - { name: rock, bonus: [8], ranged: true, dice: 2d6, flat: 7 }
  fullAttack:
    - [{ name: greatclub, bonus: [16, 11], dice: 2d8, flat: 10 }]
    - [{ name: slam, count: 2, bonus: [15], dice: 1d4, flat: 7 }]
    - [{ name: rock, bonus: [8], ranged: true, dice: 2d6, flat: 7 }]
  saves: { fort: 12, ref: 3, will: 4 }
  abilities: { str: 25, dex: 8, con: 19, int: 6, wis: 10, cha: 7 }
  skills: { climb: 7, jump: 7, listen: 3, spot: 6 }
  feats: [Cleave, Improved Bull Rush, Power Attack, Improved Sunder, Weapon Focus (greatclub)]
  modifiers: [{ stat: sense.lowLight }]
items:
  - { slug: rock-throwing, note: The range increment is 120 feet. }
  - rock-catching
