name: Assassin
type: class
slug: assassin
icon: cloak-dagger
description: A killer for hire, with a few arcane spells to get in and out unseen.
kind: prestige
maxLevel: 10
hitDie: 6
ref: good
skillPoints: 4
classSkills:
  [
    balance,
    bluff,
    climb,
    craft,
    decipher-script,
    diplomacy,
    disable-device,
    disguise,
    escape-artist,
    forgery,
    gather-information,
    hide,
    intimidate,
    jump,
    listen,
    move-silently,
    open-lock,
    search,
    sense-motive,
    sleight-of-hand,
    spot,
    swim,
    tumble,
    use-magic-device,
    use-rope,
  ]
prerequisites:
  - { needs: alignment, what: evil }
  - { needs: skill, what: disguise, min: 4 }
  - { needs: skill, what: hide, min: 8 }
  - { needs: skill, what: move-silently, min: 8 }
  - { needs: note, what: Has killed someone only to join the assassins }
features:
  - slug: proficiencies
    name: Proficiencies
    description: Hand, light and heavy crossbow, daggers, dart, rapier, sap, shortbows and short sword; light armor.
    modifiers:
      - { stat: proficient.crossbow-hand }
      - { stat: proficient.crossbow-light }
      - { stat: proficient.crossbow-heavy }
      - { stat: proficient.dagger }
      - { stat: proficient.dagger-punching }
      - { stat: proficient.dart }
      - { stat: proficient.rapier }
      - { stat: proficient.sap }
      - { stat: proficient.shortbow }
      - { stat: proficient.shortbow-composite }
      - { stat: proficient.sword-short }
      - { stat: proficient.light-armor }
  - slug: sneak-attack
    name: Sneak Attack
    description: >-
      Extra damage to a foe that you flank or that has lost its Dexterity bonus to AC, from no farther than 30 ft: 1d6
      at level 1, and another die at each odd level. Creatures immune to critical hits take none.
    modifiers: [{ stat: sneakAttack, value: "(@classLevel + 1) / 2" }]
  - slug: death-attack
    name: Death Attack
    description: >-
      Study a victim unnoticed for 3 rounds, then land a melee sneak attack within 3 more. Unless it makes a Fortitude
      save (DC 10 + assassin level + Intelligence modifier), it dies.
    actions:
      - time: free
        rides: attack
        when: [melee]
        intent: harm
        save: { type: fort, result: negates, dc: 10 + @classLevel + @int }
        effects: [{ kind: kill, when: [vs:living] }]
  - slug: paralyzing-attack
    name: Paralyzing Attack
    description: A death attack can instead paralyze its victim, for 1d6 rounds + 1 per assassin level.
    actions:
      - time: free
        rides: attack
        when: [melee]
        intent: harm
        save: { type: fort, result: negates, dc: 10 + @classLevel + @int }
        traits: [paralysis]
        duration: { kind: timed, length: 1d6 + @classLevel, unit: round }
        effects: [{ kind: lasting, conditions: [paralyzed] }]
  - slug: poison-use
    name: Poison Use
    description: You never poison yourself by accident when you coat a blade.
  - slug: poison-resistance
    name: Poison Resistance
    level: 2
    description: "+1 on saves against poison for every two assassin levels."
    modifiers: [{ stat: save, value: "@classLevel / 2", when: [effect:poison] }]
  - slug: uncanny-dodge
    name: Uncanny Dodge
    level: 2
    description: You keep your Dexterity bonus to AC when flat-footed or attacked by something unseen.
    modifiers: [{ stat: uncannyDodge }]
  - slug: improved-uncanny-dodge
    name: Improved Uncanny Dodge
    level: 5
    description: Only a rogue with four more levels than you have in this class can flank you.
    modifiers: [{ stat: improvedUncannyDodge }]
  - slug: hide-in-plain-sight
    name: Hide in Plain Sight
    level: 8
    description: Within 10 ft of a shadow other than your own, you can hide in the open and while being watched.
casting: spontaneous
castingAbility: int
spellList: assassin
spellsPerDay:
  - [null, 0, null, null, null]
  - [null, 1, null, null, null]
  - [null, 2, 0, null, null]
  - [null, 3, 1, null, null]
  - [null, 3, 2, 0, null]
  - [null, 3, 3, 1, null]
  - [null, 3, 3, 2, 0]
  - [null, 3, 3, 3, 1]
  - [null, 3, 3, 3, 2]
  - [null, 3, 3, 3, 3]
spellsKnown:
  - [null, 2, null, null, null]
  - [null, 3, null, null, null]
  - [null, 3, 2, null, null]
  - [null, 4, 3, null, null]
  - [null, 4, 3, 2, null]
  - [null, 4, 4, 3, null]
  - [null, 4, 4, 3, 2]
  - [null, 4, 4, 4, 3]
  - [null, 4, 4, 4, 3]
  - [null, 4, 4, 4, 4]
