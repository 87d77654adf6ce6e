name: Donkey
type: npc
slug: donkey
icon: donkey
description: A patient, surefooted carrier that bites only when cornered.
printed:
  cr: 0.167
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 1
  speed: { land: 30 }
  space: 5
  ac: { total: 13, touch: 11, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 1
  grapple: 1
  attack: [{ name: bite, bonus: [1], dice: 1d2 }]
  fullAttack: [[{ name: bite, bonus: [1], dice: 1d2 }]]
  saves: { fort: 4, ref: 4, will: 0 }
  abilities: { str: 10, dex: 13, con: 12, int: 2, wis: 11, cha: 4 }
  skills: { balance: 3, listen: 3, spot: 2 }
  feats: [Endurance]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
