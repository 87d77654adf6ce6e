name: Werewolf Lord, Hybrid Form
type: npc
slug: werewolf-lord-hybrid-form
icon: werewolf
description: A veteran swordsman born a werewolf, who kills for the joy of it. This is its two-legged hybrid shape. Its
  reach is 10 ft.
printed:
  cr: 14
  size: large
  creatureType: humanoid
  subtypes: [human, shapechanger]
  alignment: ce
  hitDice: [{ count: 6, die: 8 }, { count: 10, die: 10 }]
  classes: { fighter: 10 }
  hp: 132
  initiative: 4
  speed: { land: 30 }
  space: 10
  ac: { total: 19, touch: 13, flatFooted: 15, parts: [{ value: 6, source: natural }] }
  bab: 14
  grapple: 27
  attack:
    - { name: claw, bonus: [24], dice: 1d6, flat: 11 }
    - { name: +2 bastard sword, bonus: [27], dice: 2d8, flat: 15, threat: 17 }
  fullAttack:
    - - { name: claw, count: 2, bonus: [24], dice: 1d6, flat: 11 }
      - { name: bite, bonus: [20], dice: 2d6, flat: 5, threat: 19 }
    - - { name: +2 bastard sword, bonus: [27, 22, 17], dice: 2d8, flat: 15, threat: 17 }
      - { name: bite, bonus: [20], dice: 2d6, flat: 5, threat: 19 }
  saves: { fort: 17, ref: 12, will: 11 }
  abilities: { str: 32, dex: 18, con: 20, int: 10, wis: 12, cha: 12 }
  skills: { handle-animal: 4, hide: 6, listen: 9, move-silently: 12, spot: 13, survival: 5 }
  feats:
    - Alertness
    - Cleave
    - Combat Reflexes
    - Exotic Weapon Proficiency (bastard Sword)
    - Improved Critical (bastard sword)
    - Improved Critical (bite)
    - Improved Natural Armor
    - Improved Natural Attack (bite)
    - Power Attack
    - Run
    - Stealthy
    - Weapon Focus (bastard sword)
    - Weapon Focus (bite)
    - Weapon Specialization (bastard sword)
  bonusFeats: [Iron Will, Track]
  modifiers: [{ stat: dr.silver, value: 10 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a dire wolf and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With wolves and dire wolves. }
  - curse-of-lycanthropy
  - name: Scent Tracker
    type: feat
    slug: scent-tracker
    icon: sniffing-dog
    kind: special
    description: It has +4 on Survival checks to follow a trail by smell.
    modifiers: [{ stat: skill.survival, value: 4, type: racial, note: to track by scent }]
  - scent
