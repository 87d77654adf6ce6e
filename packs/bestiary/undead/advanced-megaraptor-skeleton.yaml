name: Advanced Megaraptor Skeleton
type: npc
slug: advanced-megaraptor-skeleton
icon: t-rex-skull
description: The bones of a huge running dinosaur, which leads with its sickle talons. Its reach is 10 ft.
printed:
  cr: 6
  size: huge
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 12, die: 12 }]
  hp: 78
  initiative: 7
  speed: { land: 60 }
  space: 15
  ac: { total: 14, touch: 11, flatFooted: 11, parts: [{ value: 3, source: natural }] }
  bab: 6
  grapple: 19
  attack: [{ name: talons, bonus: [9], dice: 2d8, flat: 5 }]
  fullAttack:
    - - { name: talons, bonus: [9], dice: 2d8, flat: 5 }
      - { name: claw, count: 2, bonus: [4], dice: 1d8, flat: 2 }
      - { name: bite, bonus: [4], dice: 2d6, flat: 2 }
  saves: { fort: 4, ref: 7, will: 8 }
  abilities: { str: 21, dex: 17, con: null, int: null, wis: 10, cha: 1 }
  feats: [Improved Initiative]
  modifiers: [{ stat: dr.bludgeoning, value: 5 }, { stat: sense.darkvision, value: 60 }, { stat: immune.cold }]
