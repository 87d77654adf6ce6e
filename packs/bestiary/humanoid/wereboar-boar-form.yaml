name: Wereboar, Boar Form
type: npc
slug: wereboar-boar-form
icon: boar
description: A stocky, hot-tempered lycanthrope that fights on past mortal wounds. This is its boar shape.
printed:
  cr: 4
  size: medium
  creatureType: humanoid
  subtypes: [human, shapechanger]
  alignment: n
  hitDice: [{ count: 3, die: 8 }, { count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 34
  initiative: 0
  speed: { land: 40 }
  space: 5
  ac: { total: 18, touch: 10, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 3
  grapple: 6
  attack: [{ name: gore, bonus: [6], dice: 1d8, flat: 4 }]
  fullAttack: [[{ name: gore, bonus: [6], dice: 1d8, flat: 4 }]]
  saves: { fort: 9, ref: 3, will: 3 }
  abilities: { str: 17, dex: 11, con: 18, int: 10, wis: 11, cha: 8 }
  skills: { handle-animal: 3, intimidate: 3, listen: 5, spot: 4 }
  feats: [Improved Bull Rush, Power Attack, Toughness]
  bonusFeats: [Alertness, Iron Will]
  modifiers: [{ stat: dr.silver, value: 10 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a boar and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With boars and dire boars. }
  - { slug: curse-of-lycanthropy, note: It passes the curse with its gore. }
  - ferocity
  - scent
