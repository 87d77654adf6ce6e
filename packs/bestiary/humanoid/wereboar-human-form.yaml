name: Wereboar, Human Form
type: npc
slug: wereboar-human-form
icon: hooded-figure
description: A stocky, hot-tempered lycanthrope that fights on past mortal wounds. This is its human shape.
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
  speed: { land: 20, base: 30 }
  space: 5
  ac:
    total: 18
    touch: 10
    flatFooted: 18
    parts: [{ value: 2, source: natural }, { value: 4, source: scale mail }, { value: 2, source: heavy shield }]
  bab: 3
  grapple: 4
  attack:
    - { name: battleaxe, bonus: [4], dice: 1d8, flat: 1, multiplier: 3 }
    - { name: javelin, bonus: [3], ranged: true, dice: 1d6, flat: 1 }
  fullAttack:
    - [{ name: battleaxe, bonus: [4], dice: 1d8, flat: 1, multiplier: 3 }]
    - [{ name: javelin, bonus: [3], ranged: true, dice: 1d6, flat: 1 }]
  saves: { fort: 6, ref: 3, will: 3 }
  abilities: { str: 13, dex: 11, con: 12, int: 10, wis: 11, cha: 8 }
  skills: { handle-animal: 3, intimidate: 3, listen: 5, spot: 4 }
  feats: [Improved Bull Rush, Power Attack, Toughness]
  bonusFeats: [Alertness, Iron Will]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a boar and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With boars and dire boars. }
  - ferocity
  - scent
