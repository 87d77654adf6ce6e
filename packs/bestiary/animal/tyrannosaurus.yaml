name: Tyrannosaurus
type: npc
slug: tyrannosaurus
icon: dinosaur-rex
description: Six tons of swift predator behind a six-foot head. It runs in, bites and swallows. Its reach is 10 ft.
printed:
  cr: 8
  size: huge
  creatureType: animal
  alignment: n
  hitDice: [{ count: 18, die: 8 }]
  hp: 180
  initiative: 1
  speed: { land: 40 }
  space: 15
  ac: { total: 14, touch: 9, flatFooted: 13, parts: [{ value: 5, source: natural }] }
  bab: 13
  grapple: 30
  attack: [{ name: bite, bonus: [20], dice: 3d6, flat: 13 }]
  fullAttack: [[{ name: bite, bonus: [20], dice: 3d6, flat: 13 }]]
  saves: { fort: 16, ref: 12, will: 8 }
  abilities: { str: 28, dex: 12, con: 21, int: 2, wis: 15, cha: 10 }
  skills: { hide: -2, listen: 14, spot: 14 }
  feats: [Alertness, Improved Natural Attack (bite), Run, Toughness, Toughness, Toughness, Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: improved-grab, note: "With its bite, against a foe at least one size smaller." }
  - slug: swallow-whole
    note: 2d8+8 plus 8 acid damage a round. A Medium or smaller foe. Cutting a way out takes 25 damage against AC 12. It
      holds 2 Medium or 8 Small creatures.
    actions:
      - intent: harm
        time: free
        targets: 8
        effects:
          - { kind: damage, amount: 2d8 + 8, type: bludgeoning }
          - { kind: damage, amount: 8, type: acid }
  - scent
