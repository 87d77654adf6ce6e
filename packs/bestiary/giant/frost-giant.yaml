name: Frost Giant
type: npc
slug: frost-giant
icon: viking-head
description: A fifteen-foot raider in pelts and mail, who throws rocks from the snow and then wades in with an axe. Its
  reach is 10 ft.
printed:
  cr: 9
  size: large
  creatureType: giant
  subtypes: [cold]
  alignment: ce
  languages: Common, Giant
  hitDice: [{ count: 14, die: 8 }]
  hp: 133
  initiative: -1
  speed: { land: 40 }
  space: 10
  ac:
    total: 21
    touch: 8
    flatFooted: 21
    parts: [{ value: 9, source: natural }, { value: 4, source: chain shirt }]
  bab: 10
  grapple: 23
  attack:
    - { name: greataxe, bonus: [18], dice: 3d6, flat: 13, multiplier: 3 }
    - { name: slam, bonus: [18], dice: 1d4, flat: 9 }
    - { name: rock, bonus: [9], ranged: true, dice: 2d6, flat: 9 }
  fullAttack:
    - [{ name: huge greataxe, bonus: [18, 13], dice: 3d6, flat: 13, multiplier: 3 }]
    - [{ name: slam, count: 2, bonus: [18], dice: 1d4, flat: 9 }]
    - [{ name: rock, bonus: [9], ranged: true, dice: 2d6, flat: 9 }]
  saves: { fort: 14, ref: 3, will: 6 }
  abilities: { str: 29, dex: 9, con: 21, int: 10, wis: 14, cha: 11 }
  skills: { climb: 13, craft-weaponsmithing: 6, intimidate: 6, jump: 17, spot: 12 }
  feats: [Cleave, Great Cleave, Improved Overrun, Improved Sunder, Power Attack]
  modifiers: [{ stat: immune.cold }, { stat: sense.lowLight }, { stat: vulnerable.fire }]
items:
  - { slug: rock-throwing, note: The range increment is 120 feet. }
  - rock-catching
