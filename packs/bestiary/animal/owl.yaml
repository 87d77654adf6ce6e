name: Owl
type: npc
slug: owl
icon: owl
description: A night raptor that glides down in silence. Its reach is 0 ft. It flies with average maneuverability.
printed:
  cr: 0.25
  size: tiny
  creatureType: animal
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 4
  initiative: 3
  speed: { land: 10, fly: 40 }
  space: 2.5
  ac: { total: 17, touch: 15, flatFooted: 14, parts: [{ value: 2, source: natural }] }
  bab: 0
  grapple: -11
  attack: [{ name: talons, bonus: [5], dice: 1d4, flat: -3 }]
  fullAttack: [[{ name: talons, bonus: [5], dice: 1d4, flat: -3 }]]
  saves: { fort: 2, ref: 5, will: 2 }
  abilities: { str: 4, dex: 17, con: 10, int: 2, wis: 14, cha: 4 }
  skills: { listen: 14, move-silently: 17, spot: 6 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }]
items:
  - name: Night Eyes
    type: feat
    slug: night-eyes
    icon: night-vision
    kind: special
    description: It has +8 on Spot checks in shadowy light.
    modifiers: [{ stat: skill.spot, value: 8, type: racial, note: in shadowy light }]
