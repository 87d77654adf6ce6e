name: Horse, Heavy
type: npc
slug: horse-heavy
icon: horse-head
description: A big draft horse, untrained for battle. It will not fight under a rider.
printed:
  cr: 1
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 19
  initiative: 1
  speed: { land: 50 }
  space: 10
  ac: { total: 13, touch: 10, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: 9
  attack: [{ name: hoof, bonus: [-1], dice: 1d6, flat: 1 }]
  fullAttack: [[{ name: hoof, count: 2, bonus: [-1], dice: 1d6, flat: 1 }]]
  saves: { fort: 5, ref: 4, will: 2 }
  abilities: { str: 16, dex: 13, con: 15, int: 2, wis: 12, cha: 6 }
  skills: { listen: 4, spot: 4 }
  feats: [Endurance, Run]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
