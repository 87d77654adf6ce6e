name: Formian Warrior
type: npc
slug: formian-warrior
icon: ant
description: An ant-centaur bred for battle, which stings, claws and bites in perfect step with its fellows.
printed:
  cr: 3
  size: medium
  creatureType: outsider
  subtypes: [lawful, extraplanar]
  alignment: ln
  hitDice: [{ count: 4, die: 8 }]
  hp: 26
  initiative: 3
  speed: { land: 40 }
  space: 5
  ac: { total: 18, touch: 13, flatFooted: 15, parts: [{ value: 5, source: natural }] }
  bab: 4
  grapple: 7
  attack: [{ name: sting, bonus: [7], dice: 2d4, flat: 3, plus: [poison] }]
  fullAttack:
    - - { name: sting, bonus: [7], dice: 2d4, flat: 3, plus: [poison] }
      - { name: claw, count: 2, bonus: [5], dice: 1d6, flat: 1 }
      - { name: bite, bonus: [5], dice: 1d4, flat: 1 }
  saves: { fort: 6, ref: 7, will: 5 }
  abilities: { str: 17, dex: 16, con: 14, int: 10, wis: 12, cha: 11 }
  skills: { climb: 10, hide: 10, jump: 14, listen: 8, move-silently: 10, tumble: 12 }
  feats: [Dodge, Multiattack]
  modifiers:
    - { stat: immune.poison }
    - { stat: immune.petrification }
    - { stat: immune.cold }
    - { stat: resist.electricity, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: resist.sonic, value: 10 }
    - { stat: sr, value: 18 }
items:
  - slug: hive-mind
    note: It links all formians within 50 miles of their queen. What alerts one alerts them all, and none of a group is
      flat-footed or flanked unless every one is.
  - slug: venom
    note: "By sting. DC 14: first 1d6 Strength damage, then 1d6 Strength damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 12 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d6 }
          - { kind: ability, ability: str, amount: 1d6, on: fail, later: { after: 1, unit: minute } }
