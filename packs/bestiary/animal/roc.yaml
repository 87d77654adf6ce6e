name: Roc
type: npc
slug: roc
icon: condor-emblem
description: A bird of prey with an eighty-foot wingspan, which carries off horses to feed its young. Its reach is 15
  ft. It flies with average maneuverability.
printed:
  cr: 9
  size: gargantuan
  creatureType: animal
  alignment: n
  hitDice: [{ count: 18, die: 8 }]
  hp: 207
  initiative: 2
  speed: { land: 20, fly: 80 }
  space: 20
  ac: { total: 17, touch: 8, flatFooted: 15, parts: [{ value: 9, source: natural }] }
  bab: 13
  grapple: 37
  attack: [{ name: talon, bonus: [21], dice: 2d6, flat: 12 }]
  fullAttack:
    - - { name: talon, count: 2, bonus: [21], dice: 2d6, flat: 12 }
      - { name: bite, bonus: [19], dice: 2d8, flat: 6 }
  saves: { fort: 18, ref: 13, will: 9 }
  abilities: { str: 34, dex: 15, con: 24, int: 2, wis: 13, cha: 11 }
  skills: { hide: -3, listen: 10, spot: 14 }
  feats: [Alertness, Flyby Attack, Iron Will, Multiattack, Power Attack, Snatch, Wingover]
  modifiers: [{ stat: sense.lowLight }]
