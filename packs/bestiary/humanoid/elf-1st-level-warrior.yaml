name: Elf, 1st-Level Warrior
type: npc
slug: elf-1st-level-warrior
icon: elf-helmet
description: A patient woodland archer, who shoots from cover and is gone before the reply.
printed:
  cr: 0.5
  size: medium
  creatureType: humanoid
  subtypes: [elf]
  alignment: cg
  languages: Common, Elven
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 4
  initiative: 1
  speed: { land: 30 }
  space: 5
  ac:
    total: 15
    touch: 11
    flatFooted: 14
    parts: [{ value: 3, source: studded leather }, { value: 1, source: light shield }]
  bab: 1
  grapple: 2
  attack:
    - { name: longsword, bonus: [2], dice: 1d8, flat: 1, threat: 19 }
    - { name: longbow, bonus: [3], ranged: true, dice: 1d8, multiplier: 3 }
  fullAttack:
    - [{ name: longsword, bonus: [2], dice: 1d8, flat: 1, threat: 19 }]
    - [{ name: longbow, bonus: [3], ranged: true, dice: 1d8, multiplier: 3 }]
  saves: { fort: 2, ref: 1, will: -1 }
  abilities: { str: 13, dex: 13, con: 10, int: 10, wis: 9, cha: 8 }
  skills: { hide: 1, listen: 2, search: 3, spot: 2 }
  feats: [Weapon Focus (longbow)]
items:
  - name: Elven Traits
    type: feat
    slug: elven-traits
    icon: sparkles
    kind: special
    description:
      It is immune to magical sleep, has +2 on saves against enchantments, and gets a Search check for any secret
      door it passes within 5 feet.
    modifiers:
      - { stat: immune.sleep }
      - { stat: save, value: 2, type: racial, when: [effect:enchantment] }
      - { stat: sense.lowLight }
