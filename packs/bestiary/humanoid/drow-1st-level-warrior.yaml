name: Drow, 1st-Level Warrior
type: npc
slug: drow-1st-level-warrior
icon: woman-elf-face
description: A white-haired dark elf from underground, who fights with darkness and drugged bolts.
printed:
  cr: 1
  size: medium
  creatureType: humanoid
  subtypes: [elf]
  alignment: ne
  languages: Common, Elven, Undercommon
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 4
  initiative: 1
  speed: { land: 30 }
  space: 5
  ac:
    total: 16
    touch: 11
    flatFooted: 15
    parts: [{ value: 4, source: chain shirt }, { value: 1, source: light shield }]
  bab: 1
  grapple: 2
  attack:
    - { name: rapier, bonus: [3], dice: 1d6, flat: 1, threat: 18 }
    - { name: hand crossbow, bonus: [2], ranged: true, dice: 1d4, threat: 19 }
  fullAttack:
    - [{ name: rapier, bonus: [3], dice: 1d6, flat: 1, threat: 18 }]
    - [{ name: hand crossbow, bonus: [2], ranged: true, dice: 1d4, threat: 19 }]
  saves: { fort: 2, ref: 1, will: -1 }
  abilities: { str: 13, dex: 13, con: 10, int: 12, wis: 9, cha: 10 }
  skills: { hide: 0, listen: 2, search: 4, spot: 3 }
  feats: [Weapon Focus (rapier)]
  modifiers: [{ stat: sr, value: 12 }]
  spellLike:
    - grants:
        - { spell: dancing-lights, perDay: 1, casterLevel: 1 }
        - { spell: darkness, perDay: 1, casterLevel: 1 }
        - { spell: faerie-fire, perDay: 1, casterLevel: 1 }
items:
  - name: Drow Traits
    type: feat
    slug: drow-traits
    icon: sparkles
    kind: special
    description:
      It is immune to magical sleep, has +2 on saves against enchantments, and gets a Search check for any secret
      door it passes within 5 feet. It has +2 on Will saves against spells, and darkvision to 120 feet.
    modifiers:
      - { stat: immune.sleep }
      - { stat: save, value: 2, type: racial, when: [effect:enchantment] }
      - { stat: will, value: 2, type: racial, when: [effect:spell] }
      - { stat: sense.darkvision, value: 120 }
  - light-blindness
  - slug: venom
    note: "By a bolt from its hand crossbow. DC 13: first unconscious for 1 minute, then unconscious for 2d4 hours. It
      carries 1d4−1 doses."
    actions:
      - rides: hit
        when: [weapon:crossbow-hand]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 13 }
        effects:
          - { kind: lasting, conditions: [unconscious], length: 1, unit: minute }
          - kind: lasting
            conditions: [unconscious]
            length: 2d4
            unit: hour
            on: fail
            later: { after: 1, unit: minute }
