name: Cleric
type: class
slug: cleric
icon: holy-symbol
description: >-
  A servant of a god or a cause, who prepares divine spells and drives off the undead. A cleric's alignment is within
  a step of the deity's.
fort: good
will: good
classSkills:
  [
    concentration,
    craft,
    diplomacy,
    heal,
    knowledge-arcana,
    knowledge-history,
    knowledge-religion,
    knowledge-planes,
    profession,
    spellcraft,
  ]
startingGold: 5d4 * 10
features:
  - slug: proficiencies
    name: Proficiencies
    description: Simple weapons, all armor, and shields other than the tower shield.
    modifiers:
      - { stat: proficient.simple }
      - { stat: proficient.light-armor }
      - { stat: proficient.medium-armor }
      - { stat: proficient.heavy-armor }
      - { stat: proficient.shield }
  - slug: aura
    name: Aura
    description: Spells that detect alignment find a strong aura of your deity's about you.
  - slug: domains
    name: Domains
    description: >-
      Choose two of your deity's domains. You have both their powers, and one more slot at each spell level from 1st
      for a spell of either.
  - slug: spontaneous-casting
    name: Spontaneous Casting
    description: >-
      A good cleric can cast a cure spell in place of one prepared, and an evil cleric an inflict spell; a neutral one
      chooses once. A spell whose alignment opposes your own, or your deity's, is closed to you.
  - slug: turn-undead
    name: Turn or Rebuke Undead
    description: >-
      A good cleric turns or destroys the undead, and an evil one rebukes or commands them. You have 3 + your Charisma
      modifier attempts a day.
    modifiers:
      [{ stat: turnAttempts, value: "max(0, 3 + @cha)", type: inherent }, { stat: turnLevel, value: "@classLevel" }]
    countsAs: [turn-undead]
    actions:
      - rules: mana
        cost: { by: turns }
        area: { shape: burst, size: 60, centred: true }
        only: [vs:undead]
        intent: harm
        traits: [turning]
        effects: [{ kind: turn }]
casting: prepared
castingAbility: wis
tradition: divine
spellList: cleric
domainSlots: true
converts: cure-or-inflict
spellsPerDay:
  - [3, 1, null, null, null, null, null, null, null, null]
  - [4, 2, null, null, null, null, null, null, null, null]
  - [4, 2, 1, null, null, null, null, null, null, null]
  - [5, 3, 2, null, null, null, null, null, null, null]
  - [5, 3, 2, 1, null, null, null, null, null, null]
  - [5, 3, 3, 2, null, null, null, null, null, null]
  - [6, 4, 3, 2, 1, null, null, null, null, null]
  - [6, 4, 3, 3, 2, null, null, null, null, null]
  - [6, 4, 4, 3, 2, 1, null, null, null, null]
  - [6, 4, 4, 3, 3, 2, null, null, null, null]
  - [6, 5, 4, 4, 3, 2, 1, null, null, null]
  - [6, 5, 4, 4, 3, 3, 2, null, null, null]
  - [6, 5, 5, 4, 4, 3, 2, 1, null, null]
  - [6, 5, 5, 4, 4, 3, 3, 2, null, null]
  - [6, 5, 5, 5, 4, 4, 3, 2, 1, null]
  - [6, 5, 5, 5, 4, 4, 3, 3, 2, null]
  - [6, 5, 5, 5, 5, 4, 4, 3, 2, 1]
  - [6, 5, 5, 5, 5, 4, 4, 3, 3, 2]
  - [6, 5, 5, 5, 5, 5, 4, 4, 3, 3]
  - [6, 5, 5, 5, 5, 5, 4, 4, 4, 4]
