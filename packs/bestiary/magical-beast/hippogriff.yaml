name: Hippogriff
type: npc
slug: hippogriff
icon: pegasus
description: Half horse and half eagle, a fierce diving hunter that is prized as a mount. It flies with average maneuverability.
printed:
  cr: 2
  size: large
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 3, die: 10 }]
  hp: 25
  initiative: 2
  speed: { land: 50, fly: 100 }
  space: 10
  ac: { total: 15, touch: 11, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 3
  grapple: 11
  attack: [{ name: claw, bonus: [6], dice: 1d4, flat: 4 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [6], dice: 1d4, flat: 4 }
      - { name: bite, bonus: [1], dice: 1d8, flat: 2 }
  saves: { fort: 6, ref: 5, will: 2 }
  abilities: { str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8 }
  skills: { listen: 4, spot: 8 }
  feats: [Dodge, Wingover]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
