name: Warhorse, Heavy
type: npc
slug: warhorse-heavy
icon: mounted-knight
description: A massive charger bred to carry armor into battle. It can fight under a rider, who needs a Ride check to
  attack as well.
printed:
  cr: 2
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 4, die: 8 }]
  hp: 30
  initiative: 1
  speed: { land: 50 }
  space: 10
  ac: { total: 14, touch: 10, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 3
  grapple: 11
  attack: [{ name: hoof, bonus: [6], dice: 1d6, flat: 4 }]
  fullAttack:
    - - { name: hoof, count: 2, bonus: [6], dice: 1d6, flat: 4 }
      - { name: bite, bonus: [1], dice: 1d4, flat: 2 }
  saves: { fort: 7, ref: 5, will: 2 }
  abilities: { str: 18, dex: 13, con: 17, int: 2, wis: 13, cha: 6 }
  skills: { listen: 5, spot: 4 }
  feats: [Endurance, Run]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
