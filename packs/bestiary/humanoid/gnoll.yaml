name: Gnoll
type: npc
slug: gnoll
icon: hyena-head
description: A tall, hyena-headed marauder that hunts people by night and likes the odds on its side.
printed:
  cr: 1
  size: medium
  creatureType: humanoid
  subtypes: [gnoll]
  alignment: ce
  languages: Gnoll
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 0
  speed: { land: 30 }
  space: 5
  ac:
    total: 15
    touch: 10
    flatFooted: 15
    parts:
      - { value: 1, source: natural }
      - { value: 2, source: leather armor }
      - { value: 2, source: heavy steel shield }
  bab: 1
  grapple: 3
  attack:
    - { name: battleaxe, bonus: [3], dice: 1d8, flat: 2, multiplier: 3 }
    - { name: shortbow, bonus: [1], ranged: true, dice: 1d6, multiplier: 3 }
  fullAttack:
    - [{ name: battleaxe, bonus: [3], dice: 1d8, flat: 2, multiplier: 3 }]
    - [{ name: shortbow, bonus: [1], ranged: true, dice: 1d6, multiplier: 3 }]
  saves: { fort: 4, ref: 0, will: 0 }
  abilities: { str: 15, dex: 10, con: 13, int: 8, wis: 11, cha: 8 }
  skills: { listen: 2, spot: 3 }
  feats: [Power Attack]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
