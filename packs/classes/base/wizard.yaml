name: Wizard
type: class
slug: wizard
icon: pointy-hat
description: A scholar of the arcane, who prepares spells from a spellbook and can specialize in a school.
hitDie: 4
bab: poor
will: good
classSkills:
  [
    concentration,
    craft,
    decipher-script,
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
  ]
startingGold: 3d4 * 10
features:
  - slug: proficiencies
    name: Proficiencies
    description: Club, dagger, light and heavy crossbow, and quarterstaff; no armor or shields.
    modifiers:
      - { stat: proficient.club }
      - { stat: proficient.dagger }
      - { stat: proficient.crossbow-light }
      - { stat: proficient.crossbow-heavy }
      - { stat: proficient.quarterstaff }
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
  - slug: scribe
    name: Scribe
    description: You have the Scribe Scroll feat.
    pick: { levels: [1], from: [scribe-scroll] }
  - slug: spellbook
    name: Spellbook
    description: >-
      Your book starts with every 0-level wizard spell outside your barred schools, and 3 + your Intelligence modifier
      of 1st level. Each new level adds two, and you can copy in others that you find.
  - slug: bonus-feats
    name: Bonus Feats
    level: 5
    description: >-
      At every fifth level, one more feat: a metamagic or item creation feat, or Spell Mastery. Its prerequisites
      still apply.
    modifiers: [{ stat: feats, value: "@classLevel / 5" }]
casting: prepared
castingAbility: int
spellList: wizard
spellbook: true
mastered: [read-magic]
spellsPerDay:
  - [3, 1, null, null, null, null, null, null, null, null]
  - [4, 2, null, null, null, null, null, null, null, null]
  - [4, 2, 1, null, null, null, null, null, null, null]
  - [4, 3, 2, null, null, null, null, null, null, null]
  - [4, 3, 2, 1, null, null, null, null, null, null]
  - [4, 3, 3, 2, null, null, null, null, null, null]
  - [4, 4, 3, 2, 1, null, null, null, null, null]
  - [4, 4, 3, 3, 2, null, null, null, null, null]
  - [4, 4, 4, 3, 2, 1, null, null, null, null]
  - [4, 4, 4, 3, 3, 2, null, null, null, null]
  - [4, 4, 4, 4, 3, 2, 1, null, null, null]
  - [4, 4, 4, 4, 3, 3, 2, null, null, null]
  - [4, 4, 4, 4, 4, 3, 2, 1, null, null]
  - [4, 4, 4, 4, 4, 3, 3, 2, null, null]
  - [4, 4, 4, 4, 4, 4, 3, 2, 1, null]
  - [4, 4, 4, 4, 4, 4, 3, 3, 2, null]
  - [4, 4, 4, 4, 4, 4, 4, 3, 2, 1]
  - [4, 4, 4, 4, 4, 4, 4, 3, 3, 2]
  - [4, 4, 4, 4, 4, 4, 4, 4, 3, 3]
  - [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
