name: Pony
type: npc
slug: pony
icon: horse-head
description: A small, hardy horse suited to Small riders. It will not fight under a rider.
printed:
  cr: 0.25
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 1
  speed: { land: 40 }
  space: 5
  ac: { total: 13, touch: 11, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 1
  grapple: 2
  attack: [{ name: hoof, bonus: [-3], dice: 1d3 }]
  fullAttack: [[{ name: hoof, count: 2, bonus: [-3], dice: 1d3 }]]
  saves: { fort: 4, ref: 4, will: 0 }
  abilities: { str: 13, dex: 13, con: 12, int: 2, wis: 11, cha: 4 }
  skills: { listen: 5, spot: 5 }
  feats: [Endurance]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
