name: Eagle, Giant
type: npc
slug: eagle-giant
icon: eagle-head
description: A proud, speaking eagle with a 20-foot wingspan. It dives from a great height, and will carry a friend once
  trained. It flies with average maneuverability.
printed:
  cr: 3
  size: large
  creatureType: magical-beast
  alignment: ng
  languages: Auran, Common
  hitDice: [{ count: 4, die: 10 }]
  hp: 26
  initiative: 3
  speed: { land: 10, fly: 80 }
  space: 10
  ac: { total: 15, touch: 12, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 4
  grapple: 12
  attack: [{ name: claw, bonus: [7], dice: 1d6, flat: 4 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [7], dice: 1d6, flat: 4 }
      - { name: bite, bonus: [2], dice: 1d8, flat: 2 }
  saves: { fort: 5, ref: 7, will: 3 }
  abilities: { str: 18, dex: 17, con: 12, int: 10, wis: 14, cha: 10 }
  skills: { knowledge-nature: 2, listen: 6, sense-motive: 4, spot: 15, survival: 3 }
  feats: [Alertness, Flyby Attack]
  modifiers: [{ stat: sense.lowLight }]
items:
  - evasion
