name: Kobold, 1st-Level Warrior
type: npc
slug: kobold-1st-level-warrior
icon: horned-reptile
description: A yapping, rust-scaled humanoid under three feet tall. Kobolds sling stones from behind their traps and run
  unless they outnumber the foe two to one.
printed:
  cr: 0.25
  size: small
  creatureType: humanoid
  subtypes: [kobold, reptilian]
  alignment: le
  languages: Draconic
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 4
  initiative: 1
  speed: { land: 30 }
  space: 5
  ac:
    total: 15
    touch: 12
    flatFooted: 14
    parts: [{ value: 1, source: natural }, { value: 2, source: leather }]
  bab: 1
  grapple: -4
  attack:
    - { name: spear, bonus: [1], dice: 1d6, flat: -1, multiplier: 3 }
    - { name: sling, bonus: [3], ranged: true, dice: 1d3 }
  fullAttack:
    - [{ name: spear, bonus: [1], dice: 1d6, flat: -1, multiplier: 3 }]
    - [{ name: sling, bonus: [3], ranged: true, dice: 1d3 }]
  saves: { fort: 2, ref: 1, will: -1 }
  abilities: { str: 9, dex: 13, con: 10, int: 10, wis: 9, cha: 8 }
  skills:
    craft-trapmaking: 2
    hide: 6
    listen: 2
    move-silently: 2
    profession-miner: 2
    search: 2
    spot: 2
  feats: [Alertness]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - light-sensitivity
