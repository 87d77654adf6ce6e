name: Pony, War
type: npc
slug: pony-war
icon: cavalry
description: A pony bred and schooled for battle. It can fight under a rider, who needs a Ride check to attack as well.
printed:
  cr: 0.5
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 13
  initiative: 1
  speed: { land: 40 }
  space: 5
  ac: { total: 13, touch: 11, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 1
  grapple: 3
  attack: [{ name: hoof, bonus: [3], dice: 1d3, flat: 2 }]
  fullAttack: [[{ name: hoof, count: 2, bonus: [3], dice: 1d3, flat: 2 }]]
  saves: { fort: 5, ref: 4, will: 0 }
  abilities: { str: 15, dex: 13, con: 14, int: 2, wis: 11, cha: 4 }
  skills: { listen: 5, spot: 5 }
  feats: [Endurance]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
