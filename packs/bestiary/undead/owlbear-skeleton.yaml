name: Owlbear Skeleton
type: npc
slug: owlbear-skeleton
icon: desert-skull
description: A hulking frame with a beaked skull, which claws mindlessly at intruders.
printed:
  cr: 2
  size: large
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 5, die: 12 }]
  hp: 32
  initiative: 6
  speed: { land: 30 }
  space: 10
  ac: { total: 13, touch: 11, flatFooted: 11, parts: [{ value: 2, source: natural }] }
  bab: 2
  grapple: 11
  attack: [{ name: claw, bonus: [6], dice: 1d6, flat: 5 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [6], dice: 1d6, flat: 5 }
      - { name: bite, bonus: [1], dice: 1d8, flat: 2 }
  saves: { fort: 1, ref: 3, will: 4 }
  abilities: { str: 21, dex: 14, con: null, int: null, wis: 10, cha: 1 }
  feats: [Improved Initiative]
  modifiers: [{ stat: dr.bludgeoning, value: 5 }, { stat: sense.darkvision, value: 60 }, { stat: immune.cold }]
