name: Bear, Brown
type: npc
slug: bear-brown
icon: bear-head
description: A surly, territorial bear that stands nine feet tall on its hind legs.
printed:
  cr: 4
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 6, die: 8 }]
  hp: 51
  initiative: 1
  speed: { land: 40 }
  space: 10
  ac: { total: 15, touch: 10, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 4
  grapple: 16
  attack: [{ name: claw, bonus: [11], dice: 1d8, flat: 8 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [11], dice: 1d8, flat: 8 }
      - { name: bite, bonus: [6], dice: 2d6, flat: 4 }
  saves: { fort: 9, ref: 6, will: 3 }
  abilities: { str: 27, dex: 13, con: 19, int: 2, wis: 12, cha: 6 }
  skills: { listen: 4, spot: 7, swim: 12 }
  feats: [Endurance, Run, Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: improved-grab, note: With a claw. }
  - scent
