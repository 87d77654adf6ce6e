name: Wereboar, Hybrid Form
type: npc
slug: wereboar-hybrid-form
icon: boar-tusks
description: A stocky, hot-tempered lycanthrope that fights on past mortal wounds. This is its two-legged hybrid shape.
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
  speed: { land: 30 }
  space: 5
  ac: { total: 18, touch: 10, flatFooted: 18, parts: [{ value: 8, source: natural }] }
  bab: 3
  grapple: 6
  attack:
    - { name: battleaxe, bonus: [6], dice: 1d8, flat: 4, multiplier: 3 }
    - { name: claw, bonus: [6], dice: 1d4, flat: 3 }
  fullAttack:
    - - { name: battleaxe, bonus: [6], dice: 1d8, flat: 4, multiplier: 3 }
      - { name: gore, bonus: [1], dice: 1d6, flat: 1 }
    - - { name: claw, count: 2, bonus: [6], dice: 1d4, flat: 3 }
      - { name: gore, bonus: [1], dice: 1d6, flat: 1 }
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
