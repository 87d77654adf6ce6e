name: Halfling, 1st-Level Warrior
type: npc
slug: halfling-1st-level-warrior
icon: hobbit-door
description: A three-foot skirmisher who stays hidden and shoots as the enemy comes on.
printed:
  cr: 0.5
  size: small
  creatureType: humanoid
  subtypes: [halfling]
  alignment: n
  languages: Common, Halfling
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 5
  initiative: 1
  speed: { land: 20 }
  space: 5
  ac:
    total: 16
    touch: 12
    flatFooted: 15
    parts: [{ value: 3, source: studded leather }, { value: 1, source: light shield }]
  bab: 1
  grapple: -3
  attack:
    - { name: longsword, bonus: [3], dice: 1d6, threat: 19 }
    - { name: light crossbow, bonus: [3], ranged: true, dice: 1d6, threat: 19 }
  fullAttack:
    - [{ name: longsword, bonus: [3], dice: 1d6, threat: 19 }]
    - [{ name: light crossbow, bonus: [3], ranged: true, dice: 1d6, threat: 19 }]
  saves: { fort: 4, ref: 2, will: 0 }
  abilities: { str: 11, dex: 13, con: 12, int: 10, wis: 9, cha: 8 }
  skills: { climb: 2, hide: 4, jump: -4, listen: 3, move-silently: 1 }
  feats: [Weapon Focus (longsword)]
items:
  - name: Halfling Traits
    type: feat
    slug: halfling-traits
    icon: sparkles
    kind: special
    description:
      It has +2 morale on saves against fear, and +1 to hit with thrown weapons and slings. Its +1 on all saves
      is in its totals.
    modifiers:
      - { stat: save, value: 2, type: morale, when: [effect:fear] }
      - { stat: attack, value: 1, type: racial, when: [thrown|weapon:sling] }
