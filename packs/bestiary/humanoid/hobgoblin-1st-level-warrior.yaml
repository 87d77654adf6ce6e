name: Hobgoblin, 1st-Level Warrior
type: npc
slug: hobgoblin-1st-level-warrior
icon: goblin
description: A tall, disciplined goblinoid with polished arms and a battle plan. It attacks elves first.
printed:
  cr: 0.5
  size: medium
  creatureType: humanoid
  subtypes: [goblinoid]
  alignment: le
  languages: Common, Goblin
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 6
  initiative: 1
  speed: { land: 30 }
  space: 5
  ac:
    total: 15
    touch: 11
    flatFooted: 14
    parts: [{ value: 3, source: studded leather }, { value: 1, source: light shield }]
  bab: 1
  grapple: 2
  attack:
    - { name: longsword, bonus: [2], dice: 1d8, flat: 1, threat: 19 }
    - { name: javelin, bonus: [2], ranged: true, dice: 1d6, flat: 1 }
  fullAttack:
    - [{ name: longsword, bonus: [2], dice: 1d8, flat: 1, threat: 19 }]
    - [{ name: javelin, bonus: [2], ranged: true, dice: 1d6, flat: 1 }]
  saves: { fort: 4, ref: 1, will: -1 }
  abilities: { str: 13, dex: 13, con: 14, int: 10, wis: 9, cha: 8 }
  skills: { hide: 3, listen: 2, move-silently: 3, spot: 2 }
  feats: [Alertness]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
