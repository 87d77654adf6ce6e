name: Bear, Black
type: npc
slug: bear-black
icon: bear-face
description: A smallish forest bear, dangerous mainly near its cubs or its food.
printed:
  cr: 2
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 19
  initiative: 1
  speed: { land: 40 }
  space: 5
  ac: { total: 13, touch: 11, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 2
  grapple: 6
  attack: [{ name: claw, bonus: [6], dice: 1d4, flat: 4 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [6], dice: 1d4, flat: 4 }
      - { name: bite, bonus: [1], dice: 1d6, flat: 2 }
  saves: { fort: 5, ref: 4, will: 2 }
  abilities: { str: 19, dex: 13, con: 15, int: 2, wis: 12, cha: 6 }
  skills: { climb: 4, listen: 4, spot: 4, swim: 8 }
  feats: [Endurance, Run]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
