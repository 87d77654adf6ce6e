name: Werebear, Bear Form
type: npc
slug: werebear-bear-form
icon: bear-head
description: A burly, shaggy lycanthrope that favours a heavy axe. This is its brown bear shape.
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
  speed: { land: 40 }
  space: 10
  ac: { total: 17, touch: 10, flatFooted: 16, parts: [{ value: 7, source: natural }] }
  bab: 5
  grapple: 18
  attack: [{ name: claw, bonus: [13], dice: 1d8, flat: 9 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [13], dice: 1d8, flat: 9 }
      - { name: bite, bonus: [11], dice: 2d6, flat: 4 }
  saves: { fort: 12, ref: 6, will: 4 }
  abilities: { str: 29, dex: 13, con: 20, int: 10, wis: 11, cha: 8 }
  skills: { handle-animal: 3, listen: 4, spot: 4, swim: 13 }
  feats: [Endurance, Multiattack, Power Attack, Run]
  bonusFeats: [Iron Will, Track]
  modifiers: [{ stat: dr.silver, value: 10 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: alternate-form
    note: It shifts between its own shape, a brown bear and a hybrid of the two; each has its own stat block.
  - { slug: lycanthropic-empathy, note: With bears and dire bears. }
  - curse-of-lycanthropy
  - { slug: improved-grab, note: With a claw. }
  - scent
