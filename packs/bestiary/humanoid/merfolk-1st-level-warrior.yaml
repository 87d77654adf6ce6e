name: Merfolk, 1st-Level Warrior
type: npc
slug: merfolk-1st-level-warrior
icon: mermaid
description: A sea dweller with a human torso and a fish tail. It looses crossbow bolts (a 30-ft range increment
  underwater) before closing with a trident.
printed:
  cr: 0.5
  size: medium
  creatureType: humanoid
  subtypes: [aquatic]
  alignment: n
  languages: Aquan, Common
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 6
  initiative: 1
  speed: { land: 5, swim: 50 }
  space: 5
  ac: { total: 13, touch: 11, flatFooted: 12, parts: [{ value: 2, source: leather }] }
  bab: 1
  grapple: 2
  attack:
    - { name: trident, bonus: [2], dice: 1d8, flat: 1 }
    - { name: heavy crossbow, bonus: [2], ranged: true, dice: 1d10, threat: 19 }
  fullAttack:
    - [{ name: trident, bonus: [2], dice: 1d8, flat: 1 }]
    - [{ name: heavy crossbow, bonus: [2], ranged: true, dice: 1d10, threat: 19 }]
  saves: { fort: 4, ref: 1, will: -1 }
  abilities: { str: 13, dex: 13, con: 14, int: 10, wis: 9, cha: 10 }
  skills: { listen: 3, spot: 3, swim: 9 }
  feats: [Alertness]
  modifiers: [{ stat: sense.lowLight }]
items:
  - amphibious
