name: Cheetah
type: npc
slug: cheetah
icon: feline
description: A slim spotted cat of the plains that runs prey down in one burst.
printed:
  cr: 2
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 19
  initiative: 4
  speed: { land: 50 }
  space: 5
  ac: { total: 15, touch: 14, flatFooted: 11, parts: [{ value: 1, source: natural }] }
  bab: 2
  grapple: 5
  attack: [{ name: bite, bonus: [6], dice: 1d6, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [6], dice: 1d6, flat: 3 }
      - { name: claw, count: 2, bonus: [1], dice: 1d2, flat: 1 }
  saves: { fort: 5, ref: 7, will: 2 }
  abilities: { str: 16, dex: 19, con: 15, int: 2, wis: 12, cha: 6 }
  skills: { hide: 6, listen: 4, move-silently: 6, spot: 4 }
  feats: [Alertness, Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: trip, note: With a claw or its bite; its check is at +3. }
  - name: Sprint
    type: feat
    slug: sprint
    icon: sprint
    kind: special
    description: Once an hour it charges 500 ft.
  - scent
