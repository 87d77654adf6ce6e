name: Adept
type: class
slug: adept
icon: totem
description: A village wise one or tribal shaman, who prepares a few divine spells.
kind: npc
hitDie: 6
bab: poor
will: good
classSkills:
  [
    concentration,
    craft,
    handle-animal,
    heal,
    knowledge-arcana,
    knowledge-architecture,
    knowledge-dungeoneering,
    knowledge-geography,
    knowledge-history,
    knowledge-local,
    knowledge-nature,
    knowledge-nobility,
    knowledge-religion,
    knowledge-planes,
    profession,
    spellcraft,
    survival,
  ]
startingGold: 2d4 * 10
features:
  - slug: proficiencies
    name: Proficiencies
    description: Simple weapons; no armor or shields.
    modifiers: [{ stat: proficient.simple }]
  - slug: summon-familiar
    name: Familiar
    level: 2
    description: >-
      A day of ritual and 100 gp bind a small magical animal to you. It has half your hit points and grows cleverer as
      you gain levels. Pick one, and it appears among the actors.
    modifiers: [{ stat: familiarLevel, value: "@classLevel" }]
    pick:
      levels: [2]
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
casting: prepared
castingAbility: wis
tradition: divine
spellList: adept
spellsPerDay:
  - [3, 1, null, null, null, null]
  - [3, 1, null, null, null, null]
  - [3, 2, null, null, null, null]
  - [3, 2, 0, null, null, null]
  - [3, 2, 1, null, null, null]
  - [3, 2, 1, null, null, null]
  - [3, 3, 2, null, null, null]
  - [3, 3, 2, 0, null, null]
  - [3, 3, 2, 1, null, null]
  - [3, 3, 2, 1, null, null]
  - [3, 3, 3, 2, null, null]
  - [3, 3, 3, 2, 0, null]
  - [3, 3, 3, 2, 1, null]
  - [3, 3, 3, 2, 1, null]
  - [3, 3, 3, 3, 2, null]
  - [3, 3, 3, 3, 2, 0]
  - [3, 3, 3, 3, 2, 1]
  - [3, 3, 3, 3, 2, 1]
  - [3, 3, 3, 3, 3, 2]
  - [3, 3, 3, 3, 3, 2]
