name: Ethereal Filcher
type: npc
slug: ethereal-filcher
icon: robber-hand
description: A one-legged, four-armed pickpocket that pops out of the Ethereal Plane, snatches a trinket and vanishes.
printed:
  cr: 3
  size: medium
  creatureType: aberration
  alignment: n
  hitDice: [{ count: 5, die: 8 }]
  hp: 22
  initiative: 8
  speed: { land: 40 }
  space: 5
  ac: { total: 17, touch: 14, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 3
  grapple: 3
  attack: [{ name: bite, bonus: [3], dice: 1d4 }]
  fullAttack: [[{ name: bite, bonus: [3], dice: 1d4 }]]
  saves: { fort: 1, ref: 5, will: 5 }
  abilities: { str: 10, dex: 18, con: 11, int: 7, wis: 12, cha: 10 }
  skills: { listen: 9, sleight-of-hand: 12, spot: 9 }
  feats: [Dodge, Improved Initiative]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Detect Magic
    type: feat
    slug: detect-magic
    icon: sparkles
    kind: special
    description: It senses magic at will.
    grants: [{ spell: detect-magic, casterLevel: 5, innate: true }]
  - name: Ethereal Jaunt
    type: feat
    slug: ethereal-jaunt
    icon: magic-portal
    kind: special
    description: It enters the Material Plane as part of a move action and leaves it as a free action, staying ethereal for 1 round.
    grants: [{ spell: ethereal-jaunt, casterLevel: 15, innate: true }]
