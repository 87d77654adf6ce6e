name: Werewolf Lord, Dire Wolf Form
type: npc
slug: werewolf-lord-dire-wolf-form
icon: direwolf
description: A veteran swordsman born a werewolf, who kills for the joy of it. This is its dire wolf shape.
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
  speed: { land: 40 }
  space: 10
  ac: { total: 19, touch: 13, flatFooted: 15, parts: [{ value: 6, source: natural }] }
  bab: 14
  grapple: 29
  attack: [{ name: bite, bonus: [25], dice: 2d6, flat: 16, threat: 19 }]
  fullAttack: [[{ name: bite, bonus: [25], dice: 2d6, flat: 16, threat: 19 }]]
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
  - { slug: trip, note: With its bite; its check is at +15. }
  - name: Scent Tracker
    type: feat
    slug: scent-tracker
    icon: sniffing-dog
    kind: special
    description: It has +4 on Survival checks to follow a trail by smell.
    modifiers: [{ stat: skill.survival, value: 4, type: racial, note: to track by scent }]
  - scent
