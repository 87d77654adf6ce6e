name: Doppelganger
type: npc
slug: doppelganger
icon: duality-mask
description: A pale, half-formed figure that steals faces and reads minds to play the part.
printed:
  cr: 3
  size: medium
  creatureType: monstrous-humanoid
  subtypes: [shapechanger]
  alignment: n
  languages: Common
  hitDice: [{ count: 4, die: 8 }]
  hp: 22
  initiative: 1
  speed: { land: 30 }
  space: 5
  ac: { total: 15, touch: 11, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 4
  grapple: 5
  attack: [{ name: slam, bonus: [5], dice: 1d6, flat: 1 }]
  fullAttack: [[{ name: slam, bonus: [5], dice: 1d6, flat: 1 }]]
  saves: { fort: 4, ref: 5, will: 6 }
  abilities: { str: 12, dex: 13, con: 12, int: 13, wis: 14, cha: 13 }
  skills: { bluff: 10, diplomacy: 3, disguise: 9, intimidate: 3, listen: 6, sense-motive: 6, spot: 6 }
  feats: [Dodge, Great Fortitude]
  modifiers: [{ stat: immune.sleep }, { stat: immune.charm }]
items:
  - name: Detect Thoughts
    type: feat
    slug: detect-thoughts
    icon: sparkles
    kind: special
    description:
      It reads minds constantly (Will DC 13 negates), and can stop or resume as a free action. It has +4 on Bluff
      and Disguise checks against someone it is reading.
    grants: [{ spell: detect-thoughts, casterLevel: 18, innate: true, dc: 13 }]
    modifiers:
      - { stat: skill.bluff, value: 4, type: circumstance, note: reading the other's mind }
      - { stat: skill.disguise, value: 4, type: circumstance, note: reading the other's mind }
  - { slug: change-shape, note: "Any Small or Medium humanoid, without its slam." }
  - name: Mimic
    type: feat
    slug: mimic
    icon: sparkles
    kind: special
    description: In another shape it has +10 on Disguise checks.
    modifiers: [{ stat: skill.disguise, value: 10, type: circumstance, note: in another shape }]
