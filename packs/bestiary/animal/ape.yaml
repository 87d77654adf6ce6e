name: Ape
type: npc
slug: ape
icon: gorilla
description: A great jungle ape, fiercer than a gorilla and glad of meat. Its reach is 10 ft.
printed:
  cr: 2
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 4, die: 8 }]
  hp: 29
  initiative: 2
  speed: { land: 30, climb: 30 }
  space: 10
  ac: { total: 14, touch: 11, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 3
  grapple: 12
  attack: [{ name: claws, bonus: [7], dice: 1d6, flat: 5 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [7], dice: 1d6, flat: 5 }
      - { name: bite, bonus: [2], dice: 1d6, flat: 2 }
  saves: { fort: 6, ref: 6, will: 2 }
  abilities: { str: 21, dex: 15, con: 14, int: 2, wis: 12, cha: 7 }
  skills: { climb: 14, listen: 6, spot: 6 }
  feats: [Alertness, Toughness]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - scent
