name: Hill Giant Dire Wereboar Hybrid Boar Form
type: npc
slug: hill-giant-dire-wereboar-hybrid-boar-form
icon: boar-tusks
description: A bristly hill giant born a lycanthrope, which shoves foes about and smashes their weapons. This is its
  two-legged hybrid shape. Its reach is 10 ft.
printed:
  cr: 11
  size: large
  creatureType: giant
  subtypes: [shapechanger]
  alignment: n
  hitDice: [{ count: 12, die: 8 }, { count: 7, die: 8 }]
  hp: 185
  initiative: -1
  speed: { land: 40 }
  space: 10
  ac: { total: 19, touch: 8, flatFooted: 19, parts: [{ value: 11, source: natural }] }
  bab: 14
  grapple: 33
  attack:
    - { name: greatclub, bonus: [29], dice: 2d8, flat: 22 }
    - { name: claw, bonus: [28], dice: 1d6, flat: 15 }
  fullAttack:
    - [{ name: greatclub, bonus: [29], dice: 2d8, flat: 22 }, { name: gore, bonus: [23], dice: 1d8, flat: 7 }]
    - - { name: claw, count: 2, bonus: [28], dice: 1d6, flat: 15 }
      - { name: gore, bonus: [23], dice: 1d8, flat: 7 }
  saves: { fort: 20, ref: 8, will: 12 }
  abilities: { str: 41, dex: 8, con: 25, int: 6, wis: 12, cha: 7 }
  skills: { climb: 18, jump: 22, listen: 10, spot: 12 }
  feats: [Cleave, Endurance, Improved Bull Rush, Improved Sunder, Power Attack, Weapon Focus (greatclub)]
  bonusFeats: [Alertness, Iron Will]
  modifiers: [{ stat: dr.silver, value: 10 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a dire boar and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With boars and dire boars. }
  - { slug: curse-of-lycanthropy, note: It passes the curse with its gore. }
  - ferocity
  - scent
