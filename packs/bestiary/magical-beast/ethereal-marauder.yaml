name: Ethereal Marauder
type: npc
slug: ethereal-marauder
icon: carnivore-mouth
description: A blue, whining, two-legged predator that appears from nowhere, bites and fades away.
printed:
  cr: 3
  size: medium
  creatureType: magical-beast
  subtypes: [extraplanar]
  alignment: n
  hitDice: [{ count: 2, die: 10 }]
  hp: 11
  initiative: 5
  speed: { land: 40 }
  space: 5
  ac: { total: 14, touch: 11, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: 4
  attack: [{ name: bite, bonus: [4], dice: 1d6, flat: 3 }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d6, flat: 3 }]]
  saves: { fort: 3, ref: 4, will: 1 }
  abilities: { str: 14, dex: 12, con: 11, int: 7, wis: 12, cha: 10 }
  skills: { listen: 5, move-silently: 5, spot: 4 }
  feats: [Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Ethereal Jaunt
    type: feat
    slug: ethereal-jaunt
    icon: magic-portal
    kind: special
    description: It enters the Material Plane as a free action and leaves it as a move action.
    grants: [{ spell: ethereal-jaunt, casterLevel: 15, innate: true }]
