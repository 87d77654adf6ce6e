name: Deinonychus
type: npc
slug: deinonychus
icon: velociraptor
description: A quick, cunning pack dinosaur that leaps on prey with a hooked talon on each foot.
printed:
  cr: 3
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 4, die: 8 }]
  hp: 34
  initiative: 2
  speed: { land: 60 }
  space: 10
  ac: { total: 16, touch: 11, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 3
  grapple: 11
  attack: [{ name: talons, bonus: [6], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: talons, bonus: [6], dice: 2d6, flat: 4 }
      - { name: foreclaw, count: 2, bonus: [1], dice: 1d3, flat: 2 }
      - { name: bite, bonus: [1], dice: 2d4, flat: 2 }
  saves: { fort: 8, ref: 6, will: 2 }
  abilities: { str: 19, dex: 15, con: 19, int: 2, wis: 12, cha: 10 }
  skills: { hide: 8, jump: 26, listen: 10, spot: 10, survival: 10 }
  feats: [Run, Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - pounce
  - scent
weapons: { foreclaw: { damageTypes: [piercing, slashing] } }
