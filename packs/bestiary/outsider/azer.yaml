name: Azer
type: npc
slug: azer
icon: dwarf-helmet
description: A dour, brass-kilted dwarf of the Plane of Fire, with flames for a beard. It seldom starts a fight unless
  gems are at stake.
printed:
  cr: 2
  size: medium
  creatureType: outsider
  subtypes: [extraplanar, fire]
  alignment: ln
  languages: Common, Ignan
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 1
  speed: { land: 20, base: 30 }
  space: 5
  ac:
    total: 23
    touch: 11
    flatFooted: 22
    parts: [{ value: 6, source: natural }, { value: 4, source: scale mail }, { value: 2, source: heavy shield }]
  bab: 2
  grapple: 3
  attack:
    - { name: warhammer, bonus: [3], dice: 1d8, flat: 1, multiplier: 3, extra: [{ amount: "1", type: fire }] }
    - { name: shortspear, bonus: [3], ranged: true, dice: 1d6, flat: 1, extra: [{ amount: "1", type: fire }] }
  fullAttack:
    - [{ name: warhammer, bonus: [3], dice: 1d8, flat: 1, multiplier: 3, extra: [{ amount: "1", type: fire }] }]
    - [{ name: shortspear, bonus: [3], ranged: true, dice: 1d6, flat: 1, extra: [{ amount: "1", type: fire }] }]
  saves: { fort: 4, ref: 4, will: 4 }
  abilities: { str: 13, dex: 13, con: 13, int: 12, wis: 12, cha: 9 }
  skills:
    appraise: 6
    climb: 0
    craft-weaponsmithing: 6
    craft-armorsmithing: 6
    hide: 0
    jump: -6
    listen: 6
    search: 6
    spot: 6
  feats: [Power Attack]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: sr, value: 13 }
    - { stat: vulnerable.cold }
items:
  - name: Heat
    type: feat
    slug: heat
    icon: flame
    kind: special
    description: Its body is so hot that its blows and metal weapons deal 1 extra fire damage, already counted in its attacks.
