name: Young Adult Red Dragon Skeleton
type: npc
slug: young-adult-red-dragon-skeleton
icon: dinosaur-bones
description: A dragon's scorched bones. It has lost its breath and its flight, but not its teeth, claws, wings or tail.
  Its reach is 10 ft.
printed:
  cr: 8
  size: huge
  creatureType: undead
  subtypes: [fire]
  alignment: ne
  hitDice: [{ count: 19, die: 12 }]
  hp: 123
  initiative: 5
  speed: { land: 40 }
  space: 15
  ac: { total: 12, touch: 9, flatFooted: 11, parts: [{ value: 3, source: natural }] }
  bab: 9
  grapple: 27
  attack: [{ name: bite, bonus: [17], dice: 2d8, flat: 10 }]
  fullAttack:
    - - { name: bite, bonus: [17], dice: 2d8, flat: 10 }
      - { name: claw, count: 2, bonus: [12], dice: 2d6, flat: 5 }
      - { name: wing, count: 2, bonus: [12], dice: 1d8, flat: 5 }
      - { name: tail slap, bonus: [12], dice: 2d6, flat: 15 }
  saves: { fort: 6, ref: 7, will: 8 }
  abilities: { str: 31, dex: 12, con: null, int: null, wis: 10, cha: 1 }
  feats: [Improved Initiative]
  modifiers:
    - { stat: dr.bludgeoning, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.cold }
    - { stat: immune.fire }
