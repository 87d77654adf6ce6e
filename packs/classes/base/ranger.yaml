name: Ranger
type: class
slug: ranger
icon: bowman
description: A hunter and tracker, who studies chosen foes and casts a few divine spells from level 4.
bab: good
fort: good
ref: good
skillPoints: 6
classSkills:
  [
    climb,
    concentration,
    craft,
    handle-animal,
    heal,
    hide,
    jump,
    knowledge-dungeoneering,
    knowledge-geography,
    knowledge-nature,
    listen,
    move-silently,
    profession,
    ride,
    search,
    spot,
    survival,
    swim,
    use-rope,
  ]
startingGold: 6d4 * 10
features:
  - slug: proficiencies
    name: Proficiencies
    description: Simple and martial weapons, light armor, and shields other than the tower shield.
    modifiers:
      - { stat: proficient.simple }
      - { stat: proficient.martial }
      - { stat: proficient.light-armor }
      - { stat: proficient.shield }
  - slug: favored-enemies
    name: Favored Enemies
    description: Choose a kind of creature to hunt at level 1, and a new one at every fifth level.
    pick: { levels: [1, 5, 10, 15, 20], from: [favored-enemy] }
  - slug: tracker
    name: Tracker
    description: You have the Track feat.
    pick: { levels: [1], from: [track] }
  - slug: wild-empathy
    name: Wild Empathy
    description: >-
      A minute spent within 30 ft of an animal can improve its attitude, as Diplomacy does a person's. Roll a Charisma
      check and add your class level.
    modifiers: [{ stat: check.cha, value: "@classLevel", note: to sway an animal }]
  - slug: combat-style
    name: Combat Style
    level: 2
    description: >-
      Rapid Shot for archery, or Two-Weapon Fighting. It needs no prerequisites, and is yours only in light armor or
      none.
    pick: { levels: [2], from: [rapid-shot, two-weapon-fighting], style: combat-style }
  - slug: hardened
    name: Hardened
    level: 3
    description: You have the Endurance feat.
    pick: { levels: [3], from: [endurance] }
  - slug: animal-companion
    name: Animal Companion
    level: 4
    description: A loyal animal travels with you, as with a druid of half your level. Keep it as an actor of its own.
  - slug: deeper-enmity
    name: Deeper Enmity
    level: 5
    description: At every fifth level, pick one of your favored enemies again, to raise its bonus by 2.
    pick: { levels: [5, 10, 15, 20], from: [favored-enemy] }
  - slug: improved-combat-style
    name: Improved Combat Style
    level: 6
    description: >-
      Manyshot or Improved Two-Weapon Fighting, whichever follows your style. It needs no prerequisites, and is yours
      only in light armor or none.
    pick: { levels: [6], from: [manyshot, improved-two-weapon-fighting], style: combat-style }
  - slug: woodland-stride
    name: Woodland Stride
    level: 7
    description: Natural undergrowth neither slows nor hurts you.
  - slug: swift-tracker
    name: Swift Tracker
    level: 8
    description: You track at full speed with no penalty, and at double speed at −10.
    modifiers:
      - { stat: skill.survival, value: 5, note: tracking at full speed }
      - { stat: skill.survival, value: 10, note: tracking at double speed }
  - slug: evasion
    name: Evasion
    level: 9
    description: In light armor or none, a successful Reflex save for half damage leaves you unhurt.
    modifiers: [{ stat: evasion, when: ["!self:medium-armor", "!self:heavy-armor"] }]
  - slug: combat-style-mastery
    name: Combat Style Mastery
    level: 11
    description: >-
      Improved Precise Shot or Greater Two-Weapon Fighting, whichever follows your style. It needs no prerequisites,
      and is yours only in light armor or none.
    pick: { levels: [11], from: [improved-precise-shot, greater-two-weapon-fighting], style: combat-style }
  - slug: camouflage
    name: Camouflage
    level: 13
    description: In natural country you can hide with no cover or concealment.
  - slug: hide-in-plain-sight
    name: Hide in Plain Sight
    level: 17
    description: In natural country you can hide while being watched.
casting: prepared
castingAbility: wis
tradition: divine
spellList: ranger
casterLevel: "(@classLevel / 2) * min(1, @classLevel / 4)"
spellsPerDay:
  - [null, null, null, null, null]
  - [null, null, null, null, null]
  - [null, null, null, null, null]
  - [null, 0, null, null, null]
  - [null, 0, null, null, null]
  - [null, 1, null, null, null]
  - [null, 1, null, null, null]
  - [null, 1, 0, null, null]
  - [null, 1, 0, null, null]
  - [null, 1, 1, null, null]
  - [null, 1, 1, 0, null]
  - [null, 1, 1, 1, null]
  - [null, 1, 1, 1, null]
  - [null, 2, 1, 1, 0]
  - [null, 2, 1, 1, 1]
  - [null, 2, 2, 1, 1]
  - [null, 2, 2, 2, 1]
  - [null, 3, 2, 2, 1]
  - [null, 3, 3, 3, 2]
  - [null, 3, 3, 3, 3]
