name: Camel
type: npc
slug: camel
icon: camel
description: A one-humped desert carrier that goes days without water and bites only feebly.
printed:
  cr: 1
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 19
  initiative: 3
  speed: { land: 50 }
  space: 10
  ac: { total: 13, touch: 12, flatFooted: 10, parts: [{ value: 1, source: natural }] }
  bab: 2
  grapple: 10
  attack: [{ name: bite, bonus: [0], dice: 1d4, flat: 2 }]
  fullAttack: [[{ name: bite, bonus: [0], dice: 1d4, flat: 2 }]]
  saves: { fort: 5, ref: 6, will: 1 }
  abilities: { str: 18, dex: 16, con: 14, int: 2, wis: 11, cha: 4 }
  skills: { listen: 5, spot: 5 }
  feats: [Alertness, Endurance]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
