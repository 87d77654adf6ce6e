name: Rat
type: npc
slug: rat
icon: rat
description: A common rodent that bites only when it cannot run. Its reach is 0 ft.
printed:
  cr: 0.125
  size: tiny
  creatureType: animal
  alignment: n
  hitDice: [{ count: 0.25, die: 8 }]
  hp: 1
  initiative: 2
  speed: { land: 15, swim: 15, climb: 15 }
  space: 2.5
  ac: { total: 14, touch: 14, flatFooted: 12 }
  bab: 0
  grapple: -12
  attack: [{ name: bite, bonus: [4], dice: 1d3, flat: -4 }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d3, flat: -4 }]]
  saves: { fort: 2, ref: 4, will: 1 }
  abilities: { str: 2, dex: 15, con: 10, int: 2, wis: 12, cha: 2 }
  skills: { balance: 10, climb: 12, hide: 14, move-silently: 10, swim: 10 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
