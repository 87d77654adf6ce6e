name: Formian Myrmarch
type: npc
slug: formian-myrmarch
icon: ant
description: A bronze-helmed officer of the hive, with a mind of its own and a hatred of chaos.
printed:
  cr: 10
  size: large
  creatureType: outsider
  subtypes: [lawful, extraplanar]
  alignment: ln
  languages: Common, Formian
  hitDice: [{ count: 12, die: 8 }]
  hp: 102
  initiative: 8
  speed: { land: 50 }
  space: 10
  ac: { total: 28, touch: 13, flatFooted: 24, parts: [{ value: 15, source: natural }] }
  bab: 12
  grapple: 20
  attack:
    - { name: sting, bonus: [15], dice: 2d4, flat: 4, plus: [poison] }
    - { name: javelin, bonus: [15], ranged: true, dice: 1d6, flat: 4 }
  fullAttack:
    - - { name: sting, bonus: [15], dice: 2d4, flat: 4, plus: [poison] }
      - { name: bite, bonus: [13], dice: 2d6, flat: 2 }
    - [{ name: javelin, bonus: [15, 10], ranged: true, dice: 1d6, flat: 4 }]
  saves: { fort: 12, ref: 12, will: 11 }
  abilities: { str: 19, dex: 18, con: 18, int: 16, wis: 16, cha: 17 }
  skills:
    climb: 19
    concentration: 18
    diplomacy: 20
    hide: 15
    knowledge-arcana: 18
    listen: 18
    move-silently: 19
    search: 18
    sense-motive: 18
    spot: 18
    survival: 3
  feats: [Dodge, Improved Initiative, Mobility, Spring Attack]
  bonusFeats: [Multiattack]
  modifiers:
    - { stat: fastHealing, value: 2 }
    - { stat: immune.poison }
    - { stat: immune.petrification }
    - { stat: immune.cold }
    - { stat: resist.electricity, value: 10 }
    - { stat: resist.fire, value: 10 }
    - { stat: resist.sonic, value: 10 }
    - { stat: sr, value: 25 }
  spellLike:
    - grants:
        - { spell: charm-monster, casterLevel: 12, dc: 17 }
        - { spell: clairaudience-clairvoyance, casterLevel: 12 }
        - { spell: detect-chaos, casterLevel: 12 }
        - { spell: detect-thoughts, casterLevel: 12, dc: 15 }
        - { spell: magic-circle-against-chaos, casterLevel: 12 }
        - { spell: teleport-greater, casterLevel: 12 }
        - { spell: dictum, perDay: 1, casterLevel: 12, dc: 20 }
        - { spell: orders-wrath, perDay: 1, casterLevel: 12, dc: 17 }
items:
  - slug: hive-mind
    note: It links all formians within 50 miles of their queen. What alerts one alerts them all, and none of a group is
      flat-footed or flanked unless every one is.
  - slug: venom
    note: "By sting or javelin. DC 20: first 2d6 Dexterity damage, then 2d6 Dexterity damage."
    actions:
      - rides: hit
        when: [weapon:sting|weapon:javelin]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 16 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 2d6 }
          - { kind: ability, ability: dex, amount: 2d6, on: fail, later: { after: 1, unit: minute } }
