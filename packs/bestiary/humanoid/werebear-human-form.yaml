name: Werebear, Human Form
type: npc
slug: werebear-human-form
icon: hooded-figure
description: A burly, shaggy lycanthrope that favours a heavy axe. This is its human shape.
printed:
  cr: 5
  size: medium
  creatureType: humanoid
  subtypes: [human, shapechanger]
  alignment: lg
  hitDice: [{ count: 6, die: 8 }, { count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 62
  initiative: 0
  speed: { land: 30 }
  space: 5
  ac:
    total: 15
    touch: 10
    flatFooted: 15
    parts: [{ value: 2, source: natural }, { value: 3, source: studded leather armor }]
  bab: 5
  grapple: 6
  attack:
    - { name: greataxe, bonus: [6], dice: 1d12, flat: 1, multiplier: 3 }
    - { name: throwing axe, bonus: [5], ranged: true, dice: 1d6, flat: 1 }
  fullAttack:
    - [{ name: greataxe, bonus: [6], dice: 1d12, flat: 1, multiplier: 3 }]
    - [{ name: throwing axe, bonus: [5], ranged: true, dice: 1d6, flat: 1 }]
  saves: { fort: 8, ref: 5, will: 4 }
  abilities: { str: 13, dex: 11, con: 12, int: 10, wis: 11, cha: 8 }
  skills: { handle-animal: 3, listen: 4, spot: 4, swim: 1 }
  feats: [Endurance, Multiattack, Power Attack, Run]
  bonusFeats: [Iron Will, Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a brown bear and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With bears and dire bears. }
  - scent
