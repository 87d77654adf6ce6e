name: Werewolf, Human Form
type: npc
slug: werewolf-human-form
icon: hooded-figure
description: A savage lycanthrope that passes for anyone until it changes. This is its human shape.
printed:
  cr: 3
  size: medium
  creatureType: humanoid
  subtypes: [human, shapechanger]
  alignment: ce
  hitDice: [{ count: 2, die: 8 }, { count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 20
  initiative: 4
  speed: { land: 30 }
  space: 5
  ac:
    total: 17
    touch: 10
    flatFooted: 17
    parts: [{ value: 2, source: natural }, { value: 4, source: chain shirt }, { value: 1, source: light shield }]
  bab: 2
  grapple: 3
  attack:
    - { name: longsword, bonus: [3], dice: 1d8, flat: 1, threat: 19 }
    - { name: light crossbow, bonus: [2], ranged: true, dice: 1d8, threat: 19 }
  fullAttack:
    - [{ name: longsword, bonus: [3], dice: 1d8, flat: 1, threat: 19 }]
    - [{ name: light crossbow, bonus: [2], ranged: true, dice: 1d8, threat: 19 }]
  saves: { fort: 6, ref: 3, will: 2 }
  abilities: { str: 13, dex: 11, con: 12, int: 10, wis: 11, cha: 8 }
  skills: { handle-animal: 1, hide: 1, listen: 1, move-silently: 2, spot: 1, survival: 2 }
  feats: [Improved Initiative, Stealthy, Weapon Focus (bite)]
  bonusFeats: [Iron Will, Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a wolf and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With wolves and dire wolves. }
  - scent
