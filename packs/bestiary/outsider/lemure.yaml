name: Lemure
type: npc
slug: lemure
icon: slime
description: A damned soul melted into a lump of flesh. It claws at all it meets until a devil orders it to stop.
printed:
  cr: 1
  size: medium
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, devil]
  alignment: le
  hitDice: [{ count: 2, die: 8 }]
  hp: 9
  initiative: 0
  speed: { land: 20 }
  space: 5
  ac: { total: 14, touch: 10, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 2
  grapple: 2
  attack: [{ name: claw, bonus: [2], dice: 1d4 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [2], dice: 1d4 }]]
  saves: { fort: 3, ref: 3, will: 3 }
  abilities: { str: 10, dex: 10, con: 10, int: null, wis: 11, cha: 5 }
  modifiers:
    - { stat: dr.good|silver, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: immune.poison }
    - { stat: resist.acid, value: 10 }
    - { stat: resist.cold, value: 10 }
items:
  - name: Mindless
    type: feat
    slug: mindless
    icon: sparkles
    kind: special
    description: Mind-affecting effects do nothing to it.
    modifiers: [{ stat: immune.mind-affecting }]
  - see-in-darkness
