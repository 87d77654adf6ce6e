name: Raven
type: npc
slug: raven
icon: raven
description: A clever, glossy black scavenger bird. Its reach is 0 ft. It flies with average maneuverability.
printed:
  cr: 0.167
  size: tiny
  creatureType: animal
  alignment: n
  hitDice: [{ count: 0.25, die: 8 }]
  hp: 1
  initiative: 2
  speed: { land: 10, fly: 40 }
  space: 2.5
  ac: { total: 14, touch: 14, flatFooted: 12 }
  bab: 0
  grapple: -13
  attack: [{ name: claws, bonus: [4], dice: 1d2, flat: -5 }]
  fullAttack: [[{ name: claws, bonus: [4], dice: 1d2, flat: -5 }]]
  saves: { fort: 2, ref: 4, will: 2 }
  abilities: { str: 1, dex: 15, con: 10, int: 2, wis: 14, cha: 6 }
  skills: { listen: 3, spot: 5 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }]
