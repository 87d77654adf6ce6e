name: Megaraptor
type: npc
slug: megaraptor
icon: velociraptor
description: A raptor 12 feet tall, which runs down and leaps on its prey as its smaller kin do. Its reach is 10 ft.
printed:
  cr: 6
  size: huge
  creatureType: animal
  alignment: n
  hitDice: [{ count: 8, die: 8 }]
  hp: 79
  initiative: 2
  speed: { land: 60 }
  space: 15
  ac: { total: 16, touch: 10, flatFooted: 14, parts: [{ value: 6, source: natural }] }
  bab: 6
  grapple: 19
  attack: [{ name: talons, bonus: [9], dice: 2d8, flat: 5 }]
  fullAttack:
    - - { name: talons, bonus: [9], dice: 2d8, flat: 5 }
      - { name: foreclaw, count: 2, bonus: [4], dice: 1d4, flat: 2 }
      - { name: bite, bonus: [4], dice: 2d6, flat: 2 }
  saves: { fort: 10, ref: 8, will: 4 }
  abilities: { str: 21, dex: 15, con: 21, int: 2, wis: 15, cha: 10 }
  skills: { hide: 5, jump: 27, listen: 12, spot: 12, survival: 12 }
  feats: [Run, Toughness, Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - pounce
  - scent
weapons: { foreclaw: { damageTypes: [piercing, slashing] } }
