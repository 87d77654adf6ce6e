name: Werewolf Lord, Human Form
type: npc
slug: werewolf-lord-human-form
icon: hooded-figure
description: A veteran swordsman born a werewolf, who kills for the joy of it. This is its human shape.
printed:
  cr: 14
  size: medium
  creatureType: humanoid
  subtypes: [human, shapechanger]
  alignment: ce
  hitDice: [{ count: 6, die: 8 }, { count: 10, die: 10 }]
  classes: { fighter: 10 }
  hp: 132
  initiative: 2
  speed: { land: 30 }
  space: 5
  ac:
    total: 26
    touch: 12
    flatFooted: 24
    parts:
      - { value: 3, source: natural }
      - { value: 6, source: +2 mithral chain shirt }
      - { value: 5, source: +3 heavy shield }
  bab: 14
  grapple: 18
  attack:
    - { name: +2 bastard sword, bonus: [21], dice: 1d10, flat: 8, threat: 17 }
    - name: masterwork composite longbow (+4 str bonus) (2d8+15/17-20)
      bonus: [17]
      ranged: true
      dice: 1d8
      flat: 4
      multiplier: 3
  fullAttack:
    - [{ name: +2 bastard sword, bonus: [21, 16, 11], dice: 1d10, flat: 8, threat: 17 }]
    - - name: masterwork composite longbow (+4 str bonus)
        bonus: [17, 12, 7]
        ranged: true
        dice: 1d8
        flat: 4
        multiplier: 3
  saves: { fort: 16, ref: 12, will: 13 }
  abilities: { str: 18, dex: 14, con: 14, int: 10, wis: 12, cha: 12 }
  skills: { handle-animal: 4, hide: 6, listen: 9, move-silently: 8, spot: 13, survival: 5 }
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
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a dire wolf and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With wolves and dire wolves. }
  - scent
