name: Fire Giant
type: npc
slug: fire-giant
icon: giant
description: A barrel-chested, flame-haired giant in blackened steel, who heats rocks before throwing them. Its reach is 10 ft.
printed:
  cr: 10
  size: large
  creatureType: giant
  subtypes: [fire]
  alignment: le
  languages: Common, Giant
  hitDice: [{ count: 15, die: 8 }]
  hp: 142
  initiative: -1
  speed: { land: 30, base: 40 }
  space: 10
  ac:
    total: 23
    touch: 8
    flatFooted: 23
    parts: [{ value: 8, source: natural }, { value: 7, source: half-plate armor }]
  bab: 11
  grapple: 25
  attack:
    - { name: greatsword, bonus: [20], dice: 3d6, flat: 15 }
    - { name: slam, bonus: [20], dice: 1d4, flat: 10 }
    - { name: rock, bonus: [10], ranged: true, dice: 2d6, flat: 10, extra: [{ amount: 2d6, type: fire }] }
  fullAttack:
    - [{ name: greatsword, bonus: [20, 15, 10], dice: 3d6, flat: 15 }]
    - [{ name: slam, count: 2, bonus: [20], dice: 1d4, flat: 10 }]
    - [{ name: rock, bonus: [10], ranged: true, dice: 2d6, flat: 10, extra: [{ amount: 2d6, type: fire }] }]
  saves: { fort: 14, ref: 4, will: 9 }
  abilities: { str: 31, dex: 9, con: 21, int: 10, wis: 14, cha: 11 }
  skills: { climb: 9, craft-weaponsmithing: 6, intimidate: 6, jump: 9, spot: 14 }
  feats: [Cleave, Great Cleave, Improved Overrun, Improved Sunder, Iron Will, Power Attack]
  modifiers: [{ stat: immune.fire }, { stat: sense.lowLight }, { stat: vulnerable.cold }]
items:
  - { slug: rock-throwing, note: The range increment is 120 feet. }
  - rock-catching
