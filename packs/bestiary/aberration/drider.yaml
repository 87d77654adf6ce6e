name: Drider
type: npc
slug: drider
icon: spider-alt
description: A drow from the waist up and a giant spider below. It ambushes with spells, levitating out of reach. This
  one is a sorcerer; others are clerics or wizards.
printed:
  cr: 7
  size: large
  creatureType: aberration
  alignment: ce
  languages: Common, Elven, Undercommon
  hitDice: [{ count: 6, die: 8 }]
  hp: 45
  initiative: 2
  speed: { land: 30, climb: 15 }
  space: 10
  ac: { total: 17, touch: 11, flatFooted: 15, parts: [{ value: 6, source: natural }] }
  bab: 4
  grapple: 10
  attack:
    - { name: dagger, bonus: [5], dice: 1d6, flat: 2, threat: 19 }
    - { name: bite, bonus: [6], dice: 1d4, flat: 1, plus: [poison] }
    - { name: shortbow, bonus: [5], ranged: true, dice: 1d8, multiplier: 3 }
  fullAttack:
    - - { name: dagger, bonus: [3], dice: 1d6, flat: 2, threat: 19 }
      - { name: dagger, bonus: [3], dice: 1d6, flat: 1, threat: 19 }
      - { name: bite, bonus: [1], dice: 1d4, flat: 1, plus: [poison] }
    - [{ name: shortbow, bonus: [5], ranged: true, dice: 1d8, multiplier: 3 }]
  saves: { fort: 5, ref: 4, will: 8 }
  abilities: { str: 15, dex: 15, con: 16, int: 15, wis: 16, cha: 16 }
  skills: { climb: 14, concentration: 9, hide: 10, listen: 9, move-silently: 12, spot: 9 }
  feats: [Combat Casting, Two-Weapon Fighting, Weapon Focus (bite)]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sr, value: 17 }]
  spellLike:
    - grants:
        - { spell: dancing-lights, perDay: 1, casterLevel: 6, dc: 13 }
        - { spell: clairaudience-clairvoyance, perDay: 1, casterLevel: 6 }
        - { spell: darkness, perDay: 1, casterLevel: 6 }
        - { spell: detect-good, perDay: 1, casterLevel: 6 }
        - { spell: detect-law, perDay: 1, casterLevel: 6 }
        - { spell: detect-magic, perDay: 1, casterLevel: 6 }
        - { spell: dispel-magic, perDay: 1, casterLevel: 6 }
        - { spell: faerie-fire, perDay: 1, casterLevel: 6 }
        - { spell: levitate, perDay: 1, casterLevel: 6 }
        - { spell: suggestion, perDay: 1, casterLevel: 6, dc: 16 }
  casts:
    - class: sorcerer
      level: 6
      spells:
        - daze
        - detect-magic
        - ghost-sound
        - mage-hand
        - ray-of-frost
        - read-magic
        - resistance
        - mage-armor
        - magic-missile
        - ray-of-enfeeblement
        - silent-image
        - invisibility
        - web
        - lightning-bolt
items:
  - slug: venom
    note: "By bite. DC 16: first 1d6 Strength damage, then 1d6 Strength damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d6 }
          - { kind: ability, ability: str, amount: 1d6, on: fail, later: { after: 1, unit: minute } }
