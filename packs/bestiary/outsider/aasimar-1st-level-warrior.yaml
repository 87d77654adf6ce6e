name: Aasimar, 1st-Level Warrior
type: npc
slug: aasimar-1st-level-warrior
icon: angel-outfit
description: A mortal with a celestial ancestor, marked by golden eyes or silver hair, who prefers a fair fight.
printed:
  cr: 0.5
  size: medium
  creatureType: outsider
  subtypes: [native]
  alignment: ng
  languages: Celestial, Common
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 5
  initiative: 4
  speed: { land: 20, base: 30 }
  space: 5
  ac:
    total: 16
    touch: 10
    flatFooted: 16
    parts: [{ value: 4, source: scale mail }, { value: 2, source: heavy shield }]
  bab: 1
  grapple: 2
  attack:
    - { name: longsword, bonus: [2], dice: 1d8, flat: 1, threat: 19 }
    - { name: light crossbow, bonus: [1], ranged: true, dice: 1d8, threat: 19 }
  fullAttack:
    - [{ name: longsword, bonus: [2], dice: 1d8, flat: 1, threat: 19 }]
    - [{ name: light crossbow, bonus: [1], ranged: true, dice: 1d8, threat: 19 }]
  saves: { fort: 3, ref: 0, will: 0 }
  abilities: { str: 13, dex: 11, con: 12, int: 10, wis: 11, cha: 10 }
  skills: { heal: 4, knowledge-religion: 1, listen: 3, ride: 1, spot: 3 }
  feats: [Improved Initiative]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: resist.acid, value: 5 }
    - { stat: resist.cold, value: 5 }
    - { stat: resist.electricity, value: 5 }
  spellLike: [{ name: Daylight, grants: [{ spell: daylight, perDay: 1, casterLevel: 1 }] }]
