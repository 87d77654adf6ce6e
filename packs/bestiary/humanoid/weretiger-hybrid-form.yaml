name: Weretiger, Hybrid Form
type: npc
slug: weretiger-hybrid-form
icon: tiger-head
description: A tall, lithe lycanthrope that stalks its prey and trusts its claws. This is its two-legged hybrid shape.
  Its reach is 10 ft.
printed:
  cr: 5
  size: large
  creatureType: humanoid
  subtypes: [human, shapechanger]
  alignment: n
  hitDice: [{ count: 6, die: 8 }, { count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 50
  initiative: 6
  speed: { land: 30 }
  space: 10
  ac: { total: 16, touch: 11, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 5
  grapple: 16
  attack: [{ name: claw, bonus: [11], dice: 1d8, flat: 7 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [11], dice: 1d8, flat: 7 }
      - { name: bite, bonus: [6], dice: 2d6, flat: 3 }
  saves: { fort: 10, ref: 7, will: 4 }
  abilities: { str: 25, dex: 15, con: 16, int: 10, wis: 11, cha: 8 }
  skills: { balance: 6, climb: 12, handle-animal: 3, hide: 2, listen: 6, move-silently: 12, spot: 6 }
  feats:
    - Combat Reflexes
    - Improved Initiative
    - Improved Natural Attack (bite)
    - Improved Natural Attack (claw)
  bonusFeats: [Alertness, Iron Will]
  modifiers: [{ stat: dr.silver, value: 10 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a tiger and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With tigers and dire tigers. }
  - curse-of-lycanthropy
  - scent
