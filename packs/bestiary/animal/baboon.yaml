name: Baboon
type: npc
slug: baboon
icon: mandrill-head
description: A dog-sized, long-fanged monkey of open country that fights in troops.
printed:
  cr: 0.5
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 5
  initiative: 2
  speed: { land: 40, climb: 30 }
  space: 5
  ac: { total: 13, touch: 12, flatFooted: 11, parts: [{ value: 1, source: natural }] }
  bab: 0
  grapple: 2
  attack: [{ name: bite, bonus: [2], dice: 1d6, flat: 3 }]
  fullAttack: [[{ name: bite, bonus: [2], dice: 1d6, flat: 3 }]]
  saves: { fort: 3, ref: 4, will: 1 }
  abilities: { str: 15, dex: 14, con: 12, int: 2, wis: 12, cha: 4 }
  skills: { climb: 10, listen: 5, spot: 5 }
  feats: [Alertness]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
