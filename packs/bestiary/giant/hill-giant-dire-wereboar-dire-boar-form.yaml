name: Hill Giant Dire Wereboar Dire Boar Form
type: npc
slug: hill-giant-dire-wereboar-dire-boar-form
icon: boar
description: A bristly hill giant born a lycanthrope, which shoves foes about and smashes their weapons. This is its
  dire boar shape.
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
  ac: { total: 16, touch: 8, flatFooted: 16, parts: [{ value: 8, source: natural }] }
  bab: 14
  grapple: 33
  attack: [{ name: gore, bonus: [28], dice: 1d8, flat: 22 }]
  fullAttack: [[{ name: gore, bonus: [28], dice: 1d8, flat: 22 }]]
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
