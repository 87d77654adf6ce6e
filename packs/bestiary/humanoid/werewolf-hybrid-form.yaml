name: Werewolf, Hybrid Form
type: npc
slug: werewolf-hybrid-form
icon: werewolf
description: A savage lycanthrope that passes for anyone until it changes. This is its two-legged hybrid shape.
printed:
  cr: 3
  size: medium
  creatureType: humanoid
  subtypes: [human, shapechanger]
  alignment: ce
  hitDice: [{ count: 2, die: 8 }, { count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 20
  initiative: 6
  speed: { land: 30 }
  space: 5
  ac: { total: 16, touch: 12, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 2
  grapple: 4
  attack: [{ name: claw, bonus: [4], dice: 1d4, flat: 2 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [4], dice: 1d4, flat: 2 }
      - { name: bite, bonus: [0], dice: 1d6, flat: 1 }
  saves: { fort: 8, ref: 5, will: 2 }
  abilities: { str: 15, dex: 15, con: 16, int: 10, wis: 11, cha: 8 }
  skills: { handle-animal: 1, hide: 6, listen: 1, move-silently: 6, spot: 1, survival: 2 }
  feats: [Improved Initiative, Stealthy, Weapon Focus (bite)]
  bonusFeats: [Iron Will, Track]
  modifiers: [{ stat: dr.silver, value: 10 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a wolf and a hybrid of the two; each has its own stat block.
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
