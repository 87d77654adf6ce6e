name: Werebear, Hybrid Form
type: npc
slug: werebear-hybrid-form
icon: bear-face
description: A burly, shaggy lycanthrope that favours a heavy axe. This is its two-legged hybrid shape. Its reach is 10 ft.
printed:
  cr: 5
  size: large
  creatureType: humanoid
  subtypes: [human, shapechanger]
  alignment: lg
  hitDice: [{ count: 6, die: 8 }, { count: 1, die: 8 }]
  classes: { warrior: 1 }
  hp: 62
  initiative: 1
  speed: { land: 30 }
  space: 10
  ac: { total: 17, touch: 10, flatFooted: 16, parts: [{ value: 7, source: natural }] }
  bab: 5
  grapple: 18
  attack:
    - { name: greataxe, bonus: [11], dice: 1d12, flat: 13, multiplier: 3 }
    - { name: claw, bonus: [13], dice: 1d6, flat: 9 }
  fullAttack:
    - - { name: claw, bonus: [13], dice: 1d6, flat: 9 }
      - { name: greataxe, bonus: [9], dice: 1d12, flat: 4, multiplier: 3 }
      - { name: bite, bonus: [11], dice: 1d8, flat: 4 }
    - - { name: claw, count: 2, bonus: [13], dice: 1d6, flat: 9 }
      - { name: bite, bonus: [11], dice: 1d8, flat: 4 }
  saves: { fort: 12, ref: 6, will: 4 }
  abilities: { str: 29, dex: 13, con: 20, int: 10, wis: 11, cha: 8 }
  skills: { handle-animal: 3, listen: 4, spot: 5, swim: 9 }
  feats: [Endurance, Multiattack, Power Attack, Run]
  bonusFeats: [Iron Will, Track]
  modifiers: [{ stat: dr.silver, value: 10 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a brown bear and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With bears and dire bears. }
  - curse-of-lycanthropy
  - scent
