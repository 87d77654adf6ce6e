name: Duergar, 1st-Level Warrior
type: npc
slug: duergar-1st-level-warrior
icon: dwarf-helmet
description: A bald, gray dwarf of the deep places, who steals up unseen and then swells to twice the size.
printed:
  cr: 1
  size: medium
  creatureType: humanoid
  subtypes: [dwarf]
  alignment: le
  languages: Common, Dwarven, Undercommon
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 9
  initiative: 0
  speed: { land: 20, base: 20 }
  space: 5
  ac:
    total: 17
    touch: 10
    flatFooted: 17
    parts: [{ value: 5, source: chainmail }, { value: 2, source: heavy shield }]
  bab: 1
  grapple: 2
  attack:
    - { name: warhammer, bonus: [2], dice: 1d8, flat: 1, multiplier: 3 }
    - { name: light crossbow, bonus: [1], ranged: true, dice: 1d8, threat: 19 }
  fullAttack:
    - [{ name: warhammer, bonus: [2], dice: 1d8, flat: 1, multiplier: 3 }]
    - [{ name: light crossbow, bonus: [1], ranged: true, dice: 1d8, threat: 19 }]
  saves: { fort: 4, ref: 0, will: -1 }
  abilities: { str: 13, dex: 11, con: 14, int: 10, wis: 9, cha: 4 }
  skills:
    appraise: 2
    craft-blacksmithing: 2
    craft-stonemasonry: 2
    listen: 3
    move-silently: -4
    spot: 2
  feats: [Toughness]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
  spellLike:
    - grants:
        - { spell: enlarge-person, perDay: 1, casterLevel: 3, note: self only }
        - { spell: invisibility, perDay: 1, casterLevel: 3, note: self only }
items:
  - name: Duergar Traits
    type: feat
    slug: duergar-traits
    icon: sparkles
    kind: special
    description: It is immune to paralysis, phantasms and poison. It has +2 on saves against spells, +1 to hit orcs and
      goblinoids, +4 dodge AC against giants, and +4 against bull rushes and trips on firm ground. It has +2 to notice
      odd stonework, checking by itself within 10 feet, and +2 to appraise or craft stone and metal. Armor does not slow
      it.
    modifiers:
      - { stat: skill.search, value: 2, type: racial, note: unusual stonework }
      - { stat: ac, value: 4, type: dodge, when: [vs:giant] }
      - { stat: save, value: 2, type: racial, when: [effect:spell] }
      - { stat: attack, value: 1, type: racial, when: [vs:orc|vs:goblinoid] }
      - { stat: check, value: 4, note: "against a bull rush or trip, on the ground" }
      - { stat: immune.paralysis }
      - { stat: immune.phantasm }
      - { stat: immune.poison }
      - { stat: sense.darkvision, value: 120 }
      - { stat: skill.appraise, value: 2, type: racial, note: with stone or metal }
      - { stat: skill.craft, value: 2, type: racial, note: with stone or metal }
  - light-sensitivity
