name: Sorcerer
type: class
slug: sorcerer
icon: magic-swirl
description: >-
  A born caster, who works magic by force of personality and prepares nothing. Under Token Pool the sorcerer has a d6
  hit die, pays for spells in tokens, and learns from the sorcerer, cleric and druid lists. Under Mana the hit die is
  a d4, and the tables give the pool and the spells known.
tokenPool: true
hitDie: 4
tokenHitDie: 6
bab: poor
will: good
classSkills: [bluff, concentration, craft, knowledge-arcana, profession, spellcraft]
startingGold: 3d4 * 10
features:
  - slug: proficiencies
    name: Proficiencies
    description: Simple weapons; no armor or shields.
    modifiers: [{ stat: proficient.simple }]
  - slug: summon-familiar
    name: Familiar
    description: >-
      A day of ritual and 100 gp bind a small magical animal to you. It has half your hit points and grows cleverer as
      you gain levels. Pick one, and it appears among the actors.
    modifiers: [{ stat: familiarLevel, value: "@classLevel" }]
    pick:
      levels: [1]
      optional: true
      from:
        [
          bat-familiar,
          cat-familiar,
          hawk-familiar,
          lizard-familiar,
          owl-familiar,
          rat-familiar,
          raven-familiar,
          snake-familiar,
          toad-familiar,
          weasel-familiar,
        ]
casting: spontaneous
spellList: sorcerer
spellsPerDay:
  - [5, 3, null, null, null, null, null, null, null, null]
  - [6, 4, null, null, null, null, null, null, null, null]
  - [6, 5, null, null, null, null, null, null, null, null]
  - [6, 6, 3, null, null, null, null, null, null, null]
  - [6, 6, 4, null, null, null, null, null, null, null]
  - [6, 6, 5, 3, null, null, null, null, null, null]
  - [6, 6, 6, 4, null, null, null, null, null, null]
  - [6, 6, 6, 5, 3, null, null, null, null, null]
  - [6, 6, 6, 6, 4, null, null, null, null, null]
  - [6, 6, 6, 6, 5, 3, null, null, null, null]
  - [6, 6, 6, 6, 6, 4, null, null, null, null]
  - [6, 6, 6, 6, 6, 5, 3, null, null, null]
  - [6, 6, 6, 6, 6, 6, 4, null, null, null]
  - [6, 6, 6, 6, 6, 6, 5, 3, null, null]
  - [6, 6, 6, 6, 6, 6, 6, 4, null, null]
  - [6, 6, 6, 6, 6, 6, 6, 5, 3, null]
  - [6, 6, 6, 6, 6, 6, 6, 6, 4, null]
  - [6, 6, 6, 6, 6, 6, 6, 6, 5, 3]
  - [6, 6, 6, 6, 6, 6, 6, 6, 6, 4]
  - [6, 6, 6, 6, 6, 6, 6, 6, 6, 6]
spellsKnown:
  - [4, 2, null, null, null, null, null, null, null, null]
  - [5, 2, null, null, null, null, null, null, null, null]
  - [5, 3, null, null, null, null, null, null, null, null]
  - [6, 3, 1, null, null, null, null, null, null, null]
  - [6, 4, 2, null, null, null, null, null, null, null]
  - [7, 4, 2, 1, null, null, null, null, null, null]
  - [7, 5, 3, 2, null, null, null, null, null, null]
  - [8, 5, 3, 2, 1, null, null, null, null, null]
  - [8, 5, 4, 3, 2, null, null, null, null, null]
  - [9, 5, 4, 3, 2, 1, null, null, null, null]
  - [9, 5, 5, 4, 3, 2, null, null, null, null]
  - [9, 5, 5, 4, 3, 2, 1, null, null, null]
  - [9, 5, 5, 4, 4, 3, 2, null, null, null]
  - [9, 5, 5, 4, 4, 3, 2, 1, null, null]
  - [9, 5, 5, 4, 4, 4, 3, 2, null, null]
  - [9, 5, 5, 4, 4, 4, 3, 2, 1, null]
  - [9, 5, 5, 4, 4, 4, 3, 3, 2, null]
  - [9, 5, 5, 4, 4, 4, 3, 3, 2, 1]
  - [9, 5, 5, 4, 4, 4, 3, 3, 3, 2]
  - [9, 5, 5, 4, 4, 4, 3, 3, 3, 3]
