name: Hawk
type: npc
slug: hawk
icon: hawk-emblem
description: A small, swift raptor that strikes with both feet at once. Its reach is 0 ft. It flies with average maneuverability.
printed:
  cr: 0.333
  size: tiny
  creatureType: animal
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 4
  initiative: 3
  speed: { land: 10, fly: 60 }
  space: 2.5
  ac: { total: 17, touch: 15, flatFooted: 14, parts: [{ value: 2, source: natural }] }
  bab: 0
  grapple: -10
  attack: [{ name: talons, bonus: [5], dice: 1d4, flat: -2 }]
  fullAttack: [[{ name: talons, bonus: [5], dice: 1d4, flat: -2 }]]
  saves: { fort: 2, ref: 5, will: 2 }
  abilities: { str: 6, dex: 17, con: 10, int: 2, wis: 14, cha: 6 }
  skills: { listen: 2, spot: 14 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }]
