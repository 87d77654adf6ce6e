name: Gynosphinx
type: npc
slug: gynosphinx
icon: greek-sphinx
description: A winged lioness with a woman's face, who would rather trade riddles than blows and wards her lair with
  symbols. It flies with poor maneuverability.
printed:
  cr: 8
  size: large
  creatureType: magical-beast
  alignment: n
  languages: Common, Draconic, Sphinx
  hitDice: [{ count: 8, die: 10 }]
  hp: 52
  initiative: 5
  speed: { land: 40, fly: 60 }
  space: 10
  ac: { total: 21, touch: 10, flatFooted: 20, parts: [{ value: 11, source: natural }] }
  bab: 8
  grapple: 16
  attack: [{ name: claw, bonus: [11], dice: 1d6, flat: 4 }]
  fullAttack: [[{ name: claw, count: 2, bonus: [11], dice: 1d6, flat: 4 }]]
  saves: { fort: 7, ref: 7, will: 8 }
  abilities: { str: 19, dex: 12, con: 13, int: 18, wis: 19, cha: 19 }
  skills:
    bluff: 15
    concentration: 12
    diplomacy: 8
    disguise: 4
    intimidate: 13
    listen: 17
    sense-motive: 15
    spot: 17
  feats: [Combat Casting, Improved Initiative, Iron Will]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
  spellLike:
    - grants:
        - { spell: clairaudience-clairvoyance, perDay: 3, casterLevel: 14 }
        - { spell: detect-magic, perDay: 3, casterLevel: 14 }
        - { spell: read-magic, perDay: 3, casterLevel: 14 }
        - { spell: see-invisibility, perDay: 3, casterLevel: 14 }
        - { spell: comprehend-languages, perDay: 1, casterLevel: 14 }
        - { spell: locate-object, perDay: 1, casterLevel: 14 }
        - { spell: dispel-magic, perDay: 1, casterLevel: 14 }
        - { spell: remove-curse, perDay: 1, casterLevel: 14, dc: 18 }
        - { spell: legend-lore, perDay: 1, casterLevel: 14 }
    - name: Symbols
      grants:
        - spell: symbol-of-death
          perDay: 1
          casterLevel: 18
          dc: 22
          usesPer: week
          note: lasts a week at most
        - spell: symbol-of-fear
          perDay: 1
          casterLevel: 18
          dc: 22
          usesPer: week
          note: lasts a week at most
        - spell: symbol-of-insanity
          perDay: 1
          casterLevel: 18
          dc: 22
          usesPer: week
          note: lasts a week at most
        - spell: symbol-of-pain
          perDay: 1
          casterLevel: 18
          dc: 22
          usesPer: week
          note: lasts a week at most
        - spell: symbol-of-persuasion
          perDay: 1
          casterLevel: 18
          dc: 22
          usesPer: week
          note: lasts a week at most
        - spell: symbol-of-sleep
          perDay: 1
          casterLevel: 18
          dc: 22
          usesPer: week
          note: lasts a week at most
        - spell: symbol-of-stunning
          perDay: 1
          casterLevel: 18
          dc: 22
          usesPer: week
          note: lasts a week at most
items:
  - slug: rake
    note: +11 to hit, 1d6+2 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 1"
        shots: 2
        effects: [{ kind: damage, amount: 1d6 + @str / 2, type: slashing }]
  - pounce
