name: Flamebrother Salamander
type: npc
slug: flamebrother-salamander
icon: salamander
description: The smallest and wildest of the serpent-tailed folk of the Plane of Fire.
printed:
  cr: 3
  size: small
  creatureType: outsider
  subtypes: [extraplanar, fire]
  alignment: ne
  languages: Ignan
  hitDice: [{ count: 4, die: 8 }]
  hp: 26
  initiative: 1
  speed: { land: 20 }
  space: 5
  ac: { total: 19, touch: 12, flatFooted: 18, parts: [{ value: 7, source: natural }] }
  bab: 4
  grapple: 1
  attack:
    - { name: spear, bonus: [6], dice: 1d6, flat: 1, multiplier: 3, extra: [{ amount: 1d6, type: fire }] }
  fullAttack:
    - - { name: spear, bonus: [6], dice: 1d6, flat: 1, multiplier: 3, extra: [{ amount: 1d6, type: fire }] }
      - { name: tail slap, bonus: [4], dice: 1d4, extra: [{ amount: 1d6, type: fire }] }
  saves: { fort: 6, ref: 5, will: 6 }
  abilities: { str: 12, dex: 13, con: 14, int: 14, wis: 15, cha: 13 }
  skills: { craft-blacksmithing: 8, hide: 12, listen: 11, move-silently: 6, spot: 11 }
  feats: [Alertness]
  bonusFeats: [Multiattack]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: immune.fire }, { stat: vulnerable.cold }]
items:
  - slug: improved-grab
    note: With its tail slap, against a foe up to one size larger; it can then constrict.
  - slug: constrict
    note: 1d4 plus 1d6 fire damage.
    actions:
      - intent: harm
        time: free
        effects:
          - { kind: damage, amount: 1d4 + @str / 2, type: bludgeoning }
          - { kind: damage, amount: 1d6, type: fire }
  - name: Heat
    type: feat
    slug: heat
    icon: heat-haze
    kind: special
    description: Its touch and its metal weapons deal 1d6 extra fire damage, which its attacks include.
