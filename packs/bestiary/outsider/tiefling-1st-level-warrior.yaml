name: Tiefling, 1st-Level Warrior
type: npc
slug: tiefling-1st-level-warrior
icon: devil-mask
description: A mortal with a fiend in the family, betrayed by small horns or a smell of brimstone, who prefers an ambush.
printed:
  cr: 0.5
  size: medium
  creatureType: outsider
  subtypes: [native]
  alignment: ne
  languages: Common, Infernal
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 5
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
    - { name: rapier, bonus: [3], dice: 1d6, flat: 1, threat: 18 }
    - { name: light crossbow, bonus: [2], ranged: true, dice: 1d8, threat: 19 }
  fullAttack:
    - [{ name: rapier, bonus: [3], dice: 1d6, flat: 1, threat: 18 }]
    - [{ name: light crossbow, bonus: [2], ranged: true, dice: 1d8, threat: 19 }]
  saves: { fort: 3, ref: 1, will: -1 }
  abilities: { str: 13, dex: 13, con: 12, int: 12, wis: 9, cha: 6 }
  skills: { bluff: 4, hide: 5, move-silently: 1, sleight-of-hand: 1 }
  feats: [Weapon Focus (rapier)]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: resist.cold, value: 5 }
    - { stat: resist.electricity, value: 5 }
    - { stat: resist.fire, value: 5 }
  spellLike: [{ name: Darkness, grants: [{ spell: darkness, perDay: 1, casterLevel: 1 }] }]
