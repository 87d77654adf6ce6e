name: Human Warrior Skeleton
type: npc
slug: human-warrior-skeleton
icon: skeleton
description: The bones of a soldier, still holding scimitar and shield. It does what it was last told, and nothing else.
printed:
  cr: 0.333
  size: medium
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 1, die: 12 }]
  hp: 6
  initiative: 5
  speed: { land: 30 }
  space: 5
  ac:
    total: 15
    touch: 11
    flatFooted: 14
    parts: [{ value: 2, source: natural }, { value: 2, source: heavy steel shield }]
  bab: 0
  grapple: 1
  attack:
    - { name: scimitar, bonus: [1], dice: 1d6, flat: 1, threat: 18 }
    - { name: claw, bonus: [1], dice: 1d4, flat: 1 }
  fullAttack:
    - [{ name: scimitar, bonus: [1], dice: 1d6, flat: 1, threat: 18 }]
    - [{ name: claw, count: 2, bonus: [1], dice: 1d4, flat: 1 }]
  saves: { fort: 0, ref: 1, will: 2 }
  abilities: { str: 13, dex: 13, con: null, int: null, wis: 10, cha: 1 }
  feats: [Improved Initiative]
  modifiers: [{ stat: dr.bludgeoning, value: 5 }, { stat: sense.darkvision, value: 60 }, { stat: immune.cold }]
