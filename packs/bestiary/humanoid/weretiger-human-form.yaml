name: Weretiger, Human Form
type: npc
slug: weretiger-human-form
icon: hooded-figure
description: A tall, lithe lycanthrope that stalks its prey and trusts its claws. This is its human shape. Its reach is
  5 ft (10 ft with glaive).
printed:
  cr: 5
  size: medium
  creatureType: humanoid
  subtypes: [human, shapechanger]
  alignment: n
  hitDice: [{ count: 6, die: 8 }, { count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 50
  initiative: 4
  speed: { land: 20, base: 30 }
  space: 5
  ac:
    total: 17
    touch: 10
    flatFooted: 17
    parts: [{ value: 2, source: natural }, { value: 5, source: breastplate }]
  bab: 5
  grapple: 6
  attack:
    - { name: glaive, bonus: [6], dice: 1d10, flat: 1, multiplier: 3 }
    - { name: composite longbow (+1 str bonus), bonus: [5], ranged: true, dice: 1d8, flat: 1, multiplier: 3 }
  fullAttack:
    - [{ name: glaive, bonus: [6], dice: 1d10, flat: 1, multiplier: 3 }]
    - - name: composite longbow (+1 str bonus)
        bonus: [5]
        ranged: true
        dice: 1d8
        flat: 1
        multiplier: 3
  saves: { fort: 8, ref: 5, will: 4 }
  abilities: { str: 13, dex: 11, con: 12, int: 10, wis: 11, cha: 8 }
  skills: { balance: 0, climb: 1, handle-animal: 3, hide: 0, listen: 6, move-silently: 0, spot: 6 }
  feats:
    - Combat Reflexes
    - Improved Initiative
    - Improved Natural Attack (bite)
    - Improved Natural Attack (claw)
  bonusFeats: [Alertness, Iron Will]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a tiger and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With tigers and dire tigers. }
  - scent
