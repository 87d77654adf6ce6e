name: Hill Giant Dire Wereboar Giant Form
type: npc
slug: hill-giant-dire-wereboar-giant-form
icon: giant
description: A bristly hill giant born a lycanthrope, which shoves foes about and smashes their weapons. This is its
  giant shape. Its reach is 10 ft.
printed:
  cr: 11
  size: large
  creatureType: giant
  subtypes: [shapechanger]
  alignment: n
  hitDice: [{ count: 12, die: 8 }, { count: 7, die: 8 }]
  hp: 185
  initiative: -1
  speed: { land: 30, base: 40 }
  space: 10
  ac:
    total: 22
    touch: 8
    flatFooted: 22
    parts: [{ value: 11, source: natural }, { value: 3, source: hide armor }]
  bab: 14
  grapple: 25
  attack:
    - { name: greatclub, bonus: [21], dice: 2d8, flat: 10 }
    - { name: slam, bonus: [20], dice: 1d4, flat: 7 }
    - { name: rock, bonus: [12], ranged: true, dice: 2d6, flat: 7 }
  fullAttack:
    - [{ name: greatclub, bonus: [21, 16], dice: 2d8, flat: 10 }]
    - [{ name: slam, count: 2, bonus: [20], dice: 1d4, flat: 7 }]
    - [{ name: rock, bonus: [12], ranged: true, dice: 2d6, flat: 7 }]
  saves: { fort: 17, ref: 8, will: 12 }
  abilities: { str: 25, dex: 8, con: 19, int: 6, wis: 12, cha: 7 }
  skills: { climb: 10, jump: 10, listen: 10, spot: 12 }
  feats: [Cleave, Endurance, Improved Bull Rush, Improved Sunder, Power Attack, Weapon Focus (greatclub)]
  bonusFeats: [Alertness, Iron Will]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a dire boar and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With boars and dire boars. }
  - { slug: rock-throwing, note: The range increment is 120 feet. }
  - ferocity
  - rock-catching
  - scent
