name: Noble Salamander
type: npc
slug: noble-salamander
icon: salamander
description: A towering lord of the salamanders, which commands fire and crushes foes by the armful. Its reach is 10 ft
  (20 ft with tail or longspear).
printed:
  cr: 10
  size: large
  creatureType: outsider
  subtypes: [extraplanar, fire]
  alignment: ne
  languages: Common, Ignan
  hitDice: [{ count: 15, die: 8 }]
  hp: 112
  initiative: 1
  speed: { land: 20 }
  space: 10
  ac: { total: 18, touch: 10, flatFooted: 17, parts: [{ value: 8, source: natural }] }
  bab: 15
  grapple: 25
  attack:
    - name: +3 longspear
      bonus: [23]
      dice: 1d8
      flat: 9
      multiplier: 3
      extra: [{ amount: 1d8, type: fire }]
  fullAttack:
    - - name: +3 longspear
        bonus: [23, 18, 13]
        dice: 1d8
        flat: 9
        multiplier: 3
        extra: [{ amount: 1d8, type: fire }]
      - { name: tail slap, bonus: [18], dice: 2d8, flat: 3, extra: [{ amount: 1d8, type: fire }] }
  saves: { fort: 12, ref: 10, will: 11 }
  abilities: { str: 22, dex: 13, con: 16, int: 16, wis: 15, cha: 15 }
  skills:
    bluff: 19
    craft-blacksmithing: 25
    diplomacy: 4
    hide: 15
    intimidate: 4
    listen: 13
    move-silently: 17
    spot: 13
  feats: [Alertness, Cleave, Great Cleave, Power Attack, "Skill Focus (Craft [blacksmithing])"]
  bonusFeats: [Multiattack]
  modifiers:
    - { stat: dr.magic, value: 15 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: vulnerable.cold }
  spellLike:
    - grants:
        - { spell: burning-hands, perDay: 3, casterLevel: 15, dc: 13 }
        - { spell: fireball, perDay: 3, casterLevel: 15, dc: 15 }
        - { spell: flaming-sphere, perDay: 3, casterLevel: 15, dc: 14 }
        - { spell: wall-of-fire, perDay: 3, casterLevel: 15, dc: 16 }
        - { spell: dispel-magic, perDay: 1, casterLevel: 15 }
        - { spell: summon-monster-vii, perDay: 1, casterLevel: 15, note: a Huge fire elemental }
items:
  - slug: improved-grab
    note: With its tail slap, against a foe up to one size larger; it can then constrict.
  - slug: constrict
    note: 2d8+3 plus 1d8 fire damage. It can hold several Small or smaller creatures at once.
    actions:
      - intent: harm
        time: free
        effects:
          - { kind: damage, amount: 2d8 + @str / 2, type: bludgeoning }
          - { kind: damage, amount: 1d8, type: fire }
  - name: Heat
    type: feat
    slug: heat
    icon: heat-haze
    kind: special
    description: Its touch and its metal weapons deal 1d8 extra fire damage, which its attacks include.
  - name: Empowered Strikes
    type: feat
    slug: empowered-strikes
    icon: shining-claw
    kind: special
    description: Its natural weapons count as magic against damage reduction.
    modifiers: [{ stat: strikes.magic, when: [natural] }]
