name: Dire Boar
type: npc
slug: dire-boar
icon: boar
description: A ton of bristle and tusk that charges anything near it and fights on past mortal wounds.
printed:
  cr: 4
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 7, die: 8 }]
  hp: 52
  initiative: 0
  speed: { land: 40 }
  space: 10
  ac: { total: 15, touch: 9, flatFooted: 15, parts: [{ value: 6, source: natural }] }
  bab: 5
  grapple: 17
  attack: [{ name: gore, bonus: [12], dice: 1d8, flat: 12 }]
  fullAttack: [[{ name: gore, bonus: [12], dice: 1d8, flat: 12 }]]
  saves: { fort: 8, ref: 5, will: 8 }
  abilities: { str: 27, dex: 10, con: 17, int: 2, wis: 13, cha: 8 }
  skills: { listen: 8, spot: 8 }
  feats: [Alertness, Endurance, Iron Will]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - ferocity
  - scent
