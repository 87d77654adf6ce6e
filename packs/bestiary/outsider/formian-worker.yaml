name: Formian Worker
type: npc
slug: formian-worker
icon: ant
description: The dog-sized laborer of an antlike, lawful race. It bites only to defend the hive.
printed:
  cr: 0.5
  size: small
  creatureType: outsider
  subtypes: [lawful, extraplanar]
  alignment: ln
  hitDice: [{ count: 1, die: 8 }]
  hp: 5
  initiative: 2
  speed: { land: 40 }
  space: 5
  ac: { total: 17, touch: 13, flatFooted: 15, parts: [{ value: 4, source: natural }] }
  bab: 1
  grapple: -2
  attack: [{ name: bite, bonus: [3], dice: 1d4, flat: 1 }]
  fullAttack: [[{ name: bite, bonus: [3], dice: 1d4, flat: 1 }]]
  saves: { fort: 3, ref: 4, will: 2 }
  abilities: { str: 13, dex: 14, con: 13, int: 6, wis: 10, cha: 9 }
  skills: { climb: 10, craft-weaponsmithing: 5, hide: 6, listen: 4, search: 2, spot: 4 }
  feats: ["Skill Focus (Craft [weaponsmithing])"]
  modifiers:
    - { stat: immune.poison }
    - { stat: immune.petrification }
    - { stat: immune.cold }
    - { stat: resist.electricity, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: resist.sonic, value: 10 }
items:
  - slug: hive-mind
    note: It links all formians within 50 miles of their queen. What alerts one alerts them all, and none of a group is
      flat-footed or flanked unless every one is.
  - name: Cure Serious Wounds
    type: feat
    slug: cure-serious-wounds
    icon: sparkles
    kind: special
    description: Eight workers together can heal a creature, each taking a full-round action.
    grants: [{ spell: cure-serious-wounds, casterLevel: 7, innate: true, note: needs eight workers }]
  - name: Make Whole
    type: feat
    slug: make-whole
    icon: sparkles
    kind: special
    description: Three workers together can mend an object, each taking a full-round action.
    grants: [{ spell: make-whole, casterLevel: 7, innate: true, note: needs three workers }]
