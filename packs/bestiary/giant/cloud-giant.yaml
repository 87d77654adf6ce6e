name: Cloud Giant
type: npc
slug: cloud-giant
icon: giant
description: A pale, finely dressed giant 18 feet tall. Cloud giants fight to a plan, raining rocks from above. Its reach is 15 ft.
printed:
  cr: 11
  size: huge
  creatureType: giant
  subtypes: [air]
  alignment: ng
  languages: Common, Giant
  hitDice: [{ count: 17, die: 8 }]
  hp: 178
  initiative: 1
  speed: { land: 50 }
  space: 15
  ac:
    total: 25
    touch: 9
    flatFooted: 24
    parts: [{ value: 12, source: natural }, { value: 4, source: chain shirt }]
  bab: 12
  grapple: 32
  attack:
    - { name: gargantuan morningstar, bonus: [22], dice: 4d6, flat: 18 }
    - { name: slam, bonus: [22], dice: 1d6, flat: 12 }
    - { name: rock, bonus: [12], ranged: true, dice: 2d8, flat: 12 }
  fullAttack:
    - [{ name: gargantuan morningstar, bonus: [22, 17, 12], dice: 4d6, flat: 18 }]
    - [{ name: slam, count: 2, bonus: [22], dice: 1d6, flat: 12 }]
    - [{ name: rock, bonus: [12], ranged: true, dice: 2d8, flat: 12 }]
  saves: { fort: 16, ref: 6, will: 10 }
  abilities: { str: 35, dex: 13, con: 23, int: 12, wis: 16, cha: 13 }
  skills:
    climb: 19
    craft-weaponsmithing: 11
    diplomacy: 3
    intimidate: 11
    listen: 15
    perform-stringed-instruments: 2
    sense-motive: 9
    spot: 15
  feats: [Awesome Blow, Cleave, Improved Bull Rush, Improved Overrun, Iron Will, Power Attack]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
  spellLike:
    - grants:
        - { spell: levitate, perDay: 3, casterLevel: 15, note: self and 2000 lb }
        - { spell: obscuring-mist, perDay: 3, casterLevel: 15 }
        - { spell: fog-cloud, perDay: 1, casterLevel: 15 }
items:
  - { slug: rock-throwing, note: The range increment is 140 feet. }
  - name: Oversized Weapon
    type: feat
    slug: oversized-weapon
    icon: sparkles
    kind: special
    description: It swings a Gargantuan morningstar in both hands at no penalty.
  - rock-catching
  - scent
weapons: { rock: { increment: 140 } }
