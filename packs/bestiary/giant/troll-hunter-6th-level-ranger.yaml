name: Troll Hunter, 6th-Level Ranger
type: npc
slug: troll-hunter-6th-level-ranger
icon: troll
description: A troll that has learned woodcraft the better to eat elves and humans. It tracks by night and wards itself
  against fire. Its reach is 10 ft.
printed:
  cr: 11
  size: large
  creatureType: giant
  alignment: ce
  languages: Giant
  hitDice: [{ count: 6, die: 8 }, { count: 6, die: 8 }]
  classes: { ranger: 6 }
  hp: 130
  initiative: 1
  speed: { land: 30 }
  space: 10
  ac:
    total: 21
    touch: 10
    flatFooted: 20
    parts: [{ value: 6, source: natural }, { value: 5, source: +1 chain shirt }]
  bab: 10
  grapple: 21
  attack:
    - { name: claw, bonus: [16], dice: 1d6, flat: 7 }
    - { name: +1 battleaxe, bonus: [17], dice: 2d6, flat: 8, multiplier: 3 }
    - { name: javelin, bonus: [10], ranged: true, dice: 1d8, flat: 7 }
  fullAttack:
    - - { name: claw, count: 2, bonus: [16], dice: 1d6, flat: 7 }
      - { name: bite, bonus: [11], dice: 1d6, flat: 3 }
    - - { name: +1 battleaxe, bonus: [17, 12], dice: 2d6, flat: 8, multiplier: 3 }
      - { name: claw, bonus: [12], dice: 1d6, flat: 3 }
      - { name: bite, bonus: [12], dice: 1d6, flat: 3 }
    - [{ name: javelin, bonus: [10], ranged: true, dice: 1d8, flat: 7 }]
  saves: { fort: 16, ref: 8, will: 8 }
  abilities: { str: 25, dex: 12, con: 22, int: 10, wis: 15, cha: 10 }
  skills:
    knowledge-nature: 6
    knowledge-dungeoneering: 6
    listen: 13
    move-silently: 9
    search: 6
    spot: 13
    survival: 11
  feats: [Alertness, Cleave, Improved Natural Armor, Iron Will, Power Attack]
  bonusFeats: [Endurance, Improved Two-Weapon Fighting, Track, Two-Weapon Fighting]
  modifiers: [{ stat: sense.darkvision, value: 90 }, { stat: sense.lowLight }, { stat: sense.scent }]
  casts: [{ class: ranger, level: 6, spells: [entangle, resist-energy] }]
items:
  - slug: rend
    note: 2d6+10 damage.
    actions:
      - { intent: harm, time: free, effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: slashing }] }
  - slug: regeneration
    note: "5 a round. Lethal to it: fire or acid. Lost parts regrow in 3d6 minutes, or rejoin at once if held in place."
    modifiers: [{ stat: regeneration.fire|acid, value: 5 }]
  - name: Favored Enemy
    type: feat
    slug: favored-enemy
    icon: hunter-eyes
    kind: special
    description:
      It has +4 against elves and +2 against humans, on weapon damage and on Bluff, Listen, Sense Motive, Spot
      and Survival checks.
    modifiers:
      - { stat: damage, value: 4, when: [vs:elf] }
      - stat: skill
        value: 4
        when: [vs:elf, skill:bluff|skill:listen|skill:sense-motive|skill:spot|skill:survival]
      - { stat: damage, value: 2, when: [vs:human] }
      - stat: skill
        value: 2
        when: [vs:human, skill:bluff|skill:listen|skill:sense-motive|skill:spot|skill:survival]
  - wild-empathy
  - scent
