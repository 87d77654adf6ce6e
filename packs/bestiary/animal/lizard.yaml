name: Lizard
type: npc
slug: lizard
icon: gecko
description: A harmless climbing lizard a foot or two long. Its reach is 0 ft.
printed:
  cr: 0.167
  size: tiny
  creatureType: animal
  alignment: n
  hitDice: [{ count: 0.5, die: 8 }]
  hp: 2
  initiative: 2
  speed: { land: 20, climb: 20 }
  space: 2.5
  ac: { total: 14, touch: 14, flatFooted: 12 }
  bab: 0
  grapple: -12
  attack: [{ name: bite, bonus: [4], dice: 1d4, flat: -4 }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d4, flat: -4 }]]
  saves: { fort: 2, ref: 4, will: 1 }
  abilities: { str: 3, dex: 15, con: 10, int: 1, wis: 12, cha: 2 }
  skills: { balance: 10, climb: 12, hide: 10, listen: 3, spot: 3 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }]
