name: Monkey
type: npc
slug: monkey
icon: monkey
description: A cat-sized tree dweller that flees upward when it can. Its reach is 0 ft.
printed:
  cr: 0.167
  size: tiny
  creatureType: animal
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 4
  initiative: 2
  speed: { land: 30, climb: 30 }
  space: 2.5
  ac: { total: 14, touch: 14, flatFooted: 12 }
  bab: 0
  grapple: -12
  attack: [{ name: bite, bonus: [4], dice: 1d3, flat: -4 }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d3, flat: -4 }]]
  saves: { fort: 2, ref: 4, will: 1 }
  abilities: { str: 3, dex: 15, con: 10, int: 2, wis: 12, cha: 5 }
  skills: { balance: 10, climb: 10, hide: 10, listen: 3, spot: 3 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }]
