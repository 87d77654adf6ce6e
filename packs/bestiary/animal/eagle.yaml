name: Eagle
type: npc
slug: eagle
icon: eagle-head
description: A keen-eyed raptor that nests high and dives talons first. It flies with average maneuverability.
printed:
  cr: 0.5
  size: small
  creatureType: animal
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 5
  initiative: 2
  speed: { land: 10, fly: 80 }
  space: 5
  ac: { total: 14, touch: 13, flatFooted: 12, parts: [{ value: 1, source: natural }] }
  bab: 0
  grapple: -4
  attack: [{ name: talons, bonus: [3], dice: 1d4 }]
  fullAttack: [[{ name: talon, count: 2, bonus: [3], dice: 1d4 }, { name: bite, bonus: [-2], dice: 1d4 }]]
  saves: { fort: 3, ref: 4, will: 2 }
  abilities: { str: 10, dex: 15, con: 12, int: 2, wis: 14, cha: 6 }
  skills: { listen: 2, spot: 14 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }]
