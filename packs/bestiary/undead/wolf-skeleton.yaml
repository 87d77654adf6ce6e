name: Wolf Skeleton
type: npc
slug: wolf-skeleton
icon: animal-skull
description: A wolf's bones, quick and tireless, that snap at whatever they were set on.
printed:
  cr: 1
  size: medium
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 2, die: 12 }]
  hp: 13
  initiative: 7
  speed: { land: 50 }
  space: 5
  ac: { total: 15, touch: 13, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 1
  grapple: 2
  attack: [{ name: bite, bonus: [2], dice: 1d6, flat: 1 }]
  fullAttack: [[{ name: bite, bonus: [2], dice: 1d6, flat: 1 }]]
  saves: { fort: 0, ref: 3, will: 3 }
  abilities: { str: 13, dex: 17, con: null, int: null, wis: 10, cha: 1 }
  feats: [Improved Initiative]
  modifiers: [{ stat: dr.bludgeoning, value: 5 }, { stat: sense.darkvision, value: 60 }, { stat: immune.cold }]
