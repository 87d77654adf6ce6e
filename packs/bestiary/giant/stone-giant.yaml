name: Stone Giant
type: npc
slug: stone-giant
icon: giant
description: A lean, gray, reclusive giant, who stands unnoticed against the rock and throws with great skill. Its reach is 10 ft.
printed:
  cr: 8
  size: large
  creatureType: giant
  subtypes: [earth]
  alignment: n
  languages: Common, Giant
  hitDice: [{ count: 14, die: 8 }]
  hp: 119
  initiative: 2
  speed: { land: 30, base: 40 }
  space: 10
  ac:
    total: 25
    touch: 11
    flatFooted: 23
    parts: [{ value: 11, source: natural }, { value: 3, source: hide }]
  bab: 10
  grapple: 22
  attack:
    - { name: greatclub, bonus: [17], dice: 2d8, flat: 12 }
    - { name: slam, bonus: [17], dice: 1d4, flat: 8 }
    - { name: rock, bonus: [11], ranged: true, dice: 2d8, flat: 12 }
  fullAttack:
    - [{ name: greatclub, bonus: [17, 12], dice: 2d8, flat: 12 }]
    - [{ name: slam, count: 2, bonus: [17], dice: 1d4, flat: 8 }]
    - [{ name: rock, bonus: [11], ranged: true, dice: 2d8, flat: 12 }]
  saves: { fort: 13, ref: 6, will: 7 }
  abilities: { str: 27, dex: 15, con: 19, int: 10, wis: 12, cha: 11 }
  skills: { climb: 11, hide: 6, jump: 11, spot: 12 }
  feats: [Combat Reflexes, Iron Will, Point Blank Shot, Power Attack, Precise Shot]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
items:
  - { slug: rock-throwing, note: The range increment is 180 feet. }
  - { slug: rock-catching, note: It has +4 on the save. }
  - name: Sure Hands
    type: feat
    slug: sure-hands
    icon: sparkles
    kind: special
    description: It has +4 on Reflex saves to catch a rock.
    modifiers: [{ stat: ref, value: 4, type: racial, note: to catch a rock }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: Among rocks, its Hide checks are 8 higher.
    modifiers: [{ stat: skill.hide, value: 8, type: racial, note: in rocky terrain }]
weapons: { rock: { increment: 180 } }
