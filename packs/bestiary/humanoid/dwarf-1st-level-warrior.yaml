name: Dwarf, 1st-Level Warrior
type: npc
slug: dwarf-1st-level-warrior
icon: dwarf-face
description: A stout soldier of the mountain halls, who fights in close order and uses the ground well.
printed:
  cr: 0.5
  size: medium
  creatureType: humanoid
  subtypes: [dwarf]
  alignment: lg
  languages: Common, Dwarven
  hitDice: [{ count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 6
  initiative: 0
  speed: { land: 20, base: 20 }
  space: 5
  ac:
    total: 16
    touch: 10
    flatFooted: 16
    parts: [{ value: 4, source: scale mail }, { value: 2, source: heavy shield }]
  bab: 1
  grapple: 2
  attack:
    - { name: dwarven waraxe, bonus: [3], dice: 1d10, flat: 1, multiplier: 3 }
    - { name: shortbow, bonus: [1], ranged: true, dice: 1d6, multiplier: 3 }
  fullAttack:
    - [{ name: dwarven waraxe, bonus: [3], dice: 1d10, flat: 1, multiplier: 3 }]
    - [{ name: shortbow, bonus: [1], ranged: true, dice: 1d6, multiplier: 3 }]
  saves: { fort: 4, ref: 0, will: -1 }
  abilities: { str: 13, dex: 11, con: 14, int: 10, wis: 9, cha: 6 }
  skills: { appraise: 2, craft-blacksmithing: 2, craft-stonemasonry: 2, listen: 2, spot: 2 }
  feats: [Weapon Focus (dwarven waraxe)]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Dwarf Traits
    type: feat
    slug: dwarf-traits
    icon: sparkles
    kind: special
    description:
      It has +2 on saves against poison, +2 on saves against spells, +1 to hit orcs and goblinoids, +4 dodge AC
      against giants, and +4 against bull rushes and trips on firm ground. It has +2 to notice odd stonework, checking
      by itself within 10 feet, and +2 to appraise or craft stone and metal. Armor does not slow it.
    modifiers:
      - { stat: skill.search, value: 2, type: racial, note: unusual stonework }
      - { stat: ac, value: 4, type: dodge, when: [vs:giant] }
      - { stat: save, value: 2, type: racial, when: [effect:spell] }
      - { stat: attack, value: 1, type: racial, when: [vs:orc|vs:goblinoid] }
      - { stat: check, value: 4, note: "against a bull rush or trip, on the ground" }
      - { stat: save, value: 2, type: racial, when: [effect:poison] }
      - { stat: skill.appraise, value: 2, type: racial, note: with stone or metal }
      - { stat: skill.craft, value: 2, type: racial, note: with stone or metal }
