name: Chimera Skeleton
type: npc
slug: chimera-skeleton
icon: triple-skulls
description: Three skulls on one spine, all biting and butting. Its bare wings can't lift it.
printed:
  cr: 4
  size: large
  creatureType: undead
  alignment: ne
  hitDice: [{ count: 9, die: 12 }]
  hp: 58
  initiative: 6
  speed: { land: 30 }
  space: 10
  ac: { total: 13, touch: 11, flatFooted: 11, parts: [{ value: 2, source: natural }] }
  bab: 4
  grapple: 12
  attack: [{ name: bite, bonus: [7], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [7], dice: 2d6, flat: 4 }
      - { name: bite, bonus: [7], dice: 1d8, flat: 4 }
      - { name: gore, bonus: [7], dice: 1d8, flat: 4 }
      - { name: claw, count: 2, bonus: [2], dice: 1d6, flat: 2 }
  saves: { fort: 3, ref: 5, will: 6 }
  abilities: { str: 19, dex: 15, con: null, int: null, wis: 10, cha: 1 }
  feats: [Improved Initiative]
  modifiers: [{ stat: dr.bludgeoning, value: 5 }, { stat: sense.darkvision, value: 60 }, { stat: immune.cold }]
