name: Warhorse, Light
type: npc
slug: warhorse-light
icon: cavalry
description: A fast horse schooled for battle. It can fight under a rider, who needs a Ride check to attack as well.
printed:
  cr: 1
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 22
  initiative: 1
  speed: { land: 60 }
  space: 10
  ac: { total: 14, touch: 10, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 2
  grapple: 9
  attack: [{ name: hoof, bonus: [4], dice: 1d4, flat: 3 }]
  fullAttack:
    - - { name: hoof, count: 2, bonus: [4], dice: 1d4, flat: 3 }
      - { name: bite, bonus: [-1], dice: 1d3, flat: 1 }
  saves: { fort: 6, ref: 4, will: 2 }
  abilities: { str: 16, dex: 13, con: 17, int: 2, wis: 13, cha: 6 }
  skills: { listen: 4, spot: 4 }
  feats: [Endurance, Run]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
