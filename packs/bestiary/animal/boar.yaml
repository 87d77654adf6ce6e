name: Boar
type: npc
slug: boar
icon: boar
description: A bristling wild pig that charges whatever disturbs it.
printed:
  cr: 2
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 25
  initiative: 0
  speed: { land: 40 }
  space: 5
  ac: { total: 16, touch: 10, flatFooted: 16, parts: [{ value: 6, source: natural }] }
  bab: 2
  grapple: 4
  attack: [{ name: gore, bonus: [4], dice: 1d8, flat: 3 }]
  fullAttack: [[{ name: gore, bonus: [4], dice: 1d8, flat: 3 }]]
  saves: { fort: 6, ref: 3, will: 2 }
  abilities: { str: 15, dex: 10, con: 17, int: 2, wis: 13, cha: 4 }
  skills: { listen: 7, spot: 5 }
  feats: [Alertness, Toughness]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - ferocity
  - scent
