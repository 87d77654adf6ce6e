name: Average Salamander
type: npc
slug: average-salamander
icon: salamander
description: A serpent-tailed smith of the Plane of Fire, with a red-hot spear and searing coils. Its reach is 5 ft (10
  ft with tail).
printed:
  cr: 6
  size: medium
  creatureType: outsider
  subtypes: [extraplanar, fire]
  alignment: ne
  languages: Ignan
  hitDice: [{ count: 9, die: 8 }]
  hp: 58
  initiative: 1
  speed: { land: 20 }
  space: 5
  ac: { total: 18, touch: 11, flatFooted: 17, parts: [{ value: 7, source: natural }] }
  bab: 9
  grapple: 11
  attack:
    - { name: spear, bonus: [11], dice: 1d8, flat: 3, multiplier: 3, extra: [{ amount: 1d6, type: fire }] }
  fullAttack:
    - - name: spear
        bonus: [11, 6]
        dice: 1d8
        flat: 3
        multiplier: 3
        extra: [{ amount: 1d6, type: fire }]
      - { name: tail slap, bonus: [9], dice: 2d6, flat: 1, extra: [{ amount: 1d6, type: fire }] }
  saves: { fort: 8, ref: 7, will: 8 }
  abilities: { str: 14, dex: 13, con: 14, int: 14, wis: 15, cha: 13 }
  skills:
    bluff: 11
    craft-blacksmithing: 19
    diplomacy: 3
    disguise: 1
    hide: 11
    intimidate: 3
    listen: 8
    move-silently: 11
    search: 12
    spot: 8
  feats: [Alertness, Power Attack]
  bonusFeats: [Multiattack]
  modifiers:
    - { stat: dr.magic, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
items:
  - slug: improved-grab
    note: With its tail slap, against a foe up to one size larger; it can then constrict.
  - slug: constrict
    note: 2d6+1 plus 1d6 fire damage.
    actions:
      - intent: harm
        time: free
        effects:
          - { kind: damage, amount: 2d6 + @str / 2, type: bludgeoning }
          - { kind: damage, amount: 1d6, type: fire }
  - name: Heat
    type: feat
    slug: heat
    icon: heat-haze
    kind: special
    description: Its touch and its metal weapons deal 1d6 extra fire damage, which its attacks include.
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
