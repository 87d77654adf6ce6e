name: Druid
type: class
slug: druid
icon: oak-leaf
description: >-
  A keeper of the wild, who prepares divine spells and takes the shapes of beasts. A druid is neutral on at least one
  axis.
fort: good
will: good
skillPoints: 4
classSkills:
  [
    concentration,
    craft,
    diplomacy,
    handle-animal,
    heal,
    knowledge-nature,
    listen,
    profession,
    ride,
    spellcraft,
    spot,
    survival,
    swim,
  ]
startingGold: 2d4 * 10
prerequisites: [{ needs: alignment, what: partly-neutral }]
features:
  - slug: proficiencies
    name: Proficiencies
    description: >-
      Club, dagger, dart, quarterstaff, scimitar, sickle, shortspear, sling and spear; light and medium armor, and
      shields. Wearing metal armor or a metal shield takes your magic for a day.
    modifiers:
      - { stat: proficient.club }
      - { stat: proficient.dagger }
      - { stat: proficient.dart }
      - { stat: proficient.quarterstaff }
      - { stat: proficient.scimitar }
      - { stat: proficient.sickle }
      - { stat: proficient.shortspear }
      - { stat: proficient.sling }
      - { stat: proficient.spear }
      - { stat: proficient.light-armor }
      - { stat: proficient.medium-armor }
      - { stat: proficient.shield }
  - slug: animal-companion
    name: Animal Companion
    description: >-
      A loyal animal travels with you, and grows stronger as you gain levels. Keep it as an actor of its own.
  - slug: nature-sense
    name: Nature Sense
    description: "+2 on Knowledge (nature) and Survival checks."
    modifiers: [{ stat: skill.knowledge-nature, value: 2 }, { stat: skill.survival, value: 2 }]
  - slug: wild-empathy
    name: Wild Empathy
    description: >-
      A minute spent within 30 ft of an animal can improve its attitude, as Diplomacy does a person's. Roll a Charisma
      check and add your class level.
    modifiers: [{ stat: check.cha, value: "@classLevel", note: to sway an animal }]
  - slug: spontaneous-casting
    name: Spontaneous Casting
    description: >-
      You can cast summon nature's ally in place of a prepared spell of its level or higher. You also speak Druidic.
  - slug: woodland-stride
    name: Woodland Stride
    level: 2
    description: Natural undergrowth neither slows nor hurts you.
  - slug: trackless-step
    name: Trackless Step
    level: 3
    description: In natural country you leave no trail unless you want to.
  - slug: resist-natures-lure
    name: Resist Nature's Lure
    level: 4
    description: "+4 on saves against the spell-like abilities of fey."
    modifiers: [{ stat: save, value: 4, when: [vs:fey, effect:spell] }]
  - slug: wild-shape
    name: Wild Shape
    level: 5
    description: >-
      Become a Small or Medium animal of no more Hit Dice than your druid level, for an hour per level, and heal as
      from a night of rest. Large forms open at level 8, Tiny at 11, plants at 12 and Huge at 15. You can do it once a
      day, with another use at levels 6, 7, 10, 14 and 18.
    uses: min(3, @classLevel - 4) + max(0, min(3, (@classLevel - 6) / 4))
    countsAs: [wild-shape]
    actions:
      - cost: { by: uses }
        range: personal
        intent: help
        traits: [polymorph]
        duration: { kind: timed, length: "@classLevel", unit: hour, dismissible: true }
        effects: [{ kind: heal, amount: "@level" }, { kind: lasting, modifiers: [{ stat: beastForm }] }]
        partial: true
  - slug: venom-immunity
    name: Venom Immunity
    level: 9
    description: No poison affects you.
    modifiers: [{ stat: immune.poison }]
  - slug: a-thousand-faces
    name: A Thousand Faces
    level: 13
    description: In your own shape, you can change your looks at will, as with [alter self](slug:alter-self).
    grants: [{ spell: alter-self, casterLevel: "@classLevel", innate: true }]
  - slug: timeless-body
    name: Timeless Body
    level: 15
    description: Age brings you no more penalties, and magic can't age you. You still die when your time comes.
  - slug: elemental-shape
    name: Elemental Shape
    level: 16
    description: >-
      Become a Small, Medium or Large elemental, with all its abilities: once a day, twice at level 18, and three
      times at 20, when Huge forms open too.
    uses: min(3, (@classLevel - 14) / 2)
    actions:
      - cost: { by: uses }
        range: personal
        intent: help
        traits: [polymorph]
        duration: { kind: timed, length: "@classLevel", unit: hour, dismissible: true }
        effects: [{ kind: heal, amount: "@level" }]
        partial: true
casting: prepared
castingAbility: wis
tradition: divine
spellList: druid
converts: summon-natures-ally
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
