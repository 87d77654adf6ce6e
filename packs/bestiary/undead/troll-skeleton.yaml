name: Troll Skeleton
type: npc
slug: troll-skeleton
icon: fanged-skull
description: Long-armed bones with a troll's claws and none of its regeneration. Its reach is 10 ft.
printed:
  cr: 3
  size: large
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 6, die: 12 }]
  hp: 39
  initiative: 7
  speed: { land: 30 }
  space: 10
  ac: { total: 14, touch: 12, flatFooted: 11, parts: [{ value: 2, source: natural }] }
  bab: 3
  grapple: 13
  attack: [{ name: claw, bonus: [8], dice: 1d6, flat: 6 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [8], dice: 1d6, flat: 6 }
      - { name: bite, bonus: [3], dice: 1d6, flat: 3 }
  saves: { fort: 2, ref: 5, will: 5 }
  abilities: { str: 23, dex: 16, con: null, int: null, wis: 10, cha: 1 }
  feats: [Improved Initiative]
  modifiers: [{ stat: dr.bludgeoning, value: 5 }, { stat: sense.darkvision, value: 60 }, { stat: immune.cold }]
