name: Wererat, Human Form
type: npc
slug: wererat-human-form
icon: hooded-figure
description: A wiry, twitching lycanthrope that would rather spy than fight. This is its human shape.
printed:
  cr: 2
  size: medium
  creatureType: humanoid
  subtypes: [human, shapechanger]
  alignment: le
  hitDice: [{ count: 1, die: 8 }, { count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 12
  initiative: 0
  speed: { land: 30 }
  space: 5
  ac:
    total: 15
    touch: 10
    flatFooted: 15
    parts: [{ value: 2, source: natural }, { value: 2, source: leather }, { value: 1, source: buckler }]
  bab: 1
  grapple: 2
  attack:
    - { name: rapier, bonus: [2], dice: 1d6, flat: 1, threat: 18 }
    - { name: light crossbow, bonus: [1], ranged: true, dice: 1d8, threat: 19 }
  fullAttack:
    - [{ name: rapier, bonus: [2], dice: 1d6, flat: 1, threat: 18 }]
    - [{ name: light crossbow, bonus: [1], ranged: true, dice: 1d8, threat: 19 }]
  saves: { fort: 5, ref: 2, will: 4 }
  abilities: { str: 13, dex: 11, con: 12, int: 10, wis: 11, cha: 8 }
  skills: { climb: 0, handle-animal: 3, hide: 1, listen: 4, move-silently: 0, spot: 4, swim: 9 }
  feats: [Alertness, Dodge]
  bonusFeats: [Iron Will, Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a dire rat and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With rats and dire rats. }
  - scent
