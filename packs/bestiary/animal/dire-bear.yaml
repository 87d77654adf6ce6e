name: Dire Bear
type: npc
slug: dire-bear
icon: bear-head
description: A bear 12 feet long. It leaves alone those who keep clear, and mauls whatever stands between it and food.
printed:
  cr: 7
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 12, die: 8 }]
  hp: 105
  initiative: 1
  speed: { land: 40 }
  space: 10
  ac: { total: 17, touch: 10, flatFooted: 16, parts: [{ value: 7, source: natural }] }
  bab: 9
  grapple: 23
  attack: [{ name: claw, bonus: [19], dice: 2d4, flat: 10 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [19], dice: 2d4, flat: 10 }
      - { name: bite, bonus: [13], dice: 2d8, flat: 5 }
  saves: { fort: 12, ref: 9, will: 9 }
  abilities: { str: 31, dex: 13, con: 19, int: 2, wis: 12, cha: 10 }
  skills: { listen: 10, spot: 10, swim: 13 }
  feats: [Alertness, Endurance, Run, Toughness, Weapon Focus (claw)]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: improved-grab, note: With a claw. }
  - scent
