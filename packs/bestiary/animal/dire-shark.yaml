name: Dire Shark
type: npc
slug: dire-shark
icon: shark-jaws
description: A 25-foot shark that attacks anything edible and gulps down what fits. Its reach is 10 ft.
printed:
  cr: 9
  size: huge
  creatureType: animal
  subtypes: [aquatic]
  alignment: n
  hitDice: [{ count: 18, die: 8 }]
  hp: 147
  initiative: 2
  speed: { swim: 60 }
  space: 15
  ac: { total: 17, touch: 10, flatFooted: 15, parts: [{ value: 7, source: natural }] }
  bab: 13
  grapple: 27
  attack: [{ name: bite, bonus: [18], dice: 2d8, flat: 9 }]
  fullAttack: [[{ name: bite, bonus: [18], dice: 2d8, flat: 9 }]]
  saves: { fort: 14, ref: 13, will: 12 }
  abilities: { str: 23, dex: 15, con: 17, int: 1, wis: 12, cha: 10 }
  skills: { listen: 12, spot: 11, swim: 14 }
  feats: [Improved Natural Attack (bite), Toughness, Toughness, Toughness, Toughness, Weapon Focus (bite)]
items:
  - { slug: improved-grab, note: With its bite. }
  - slug: swallow-whole
    note:
      2d6+6 plus 1d8+4 acid damage a round. A Large or smaller foe. Cutting a way out takes 25 damage against AC 13. It
      holds 2 Large or 8 Medium creatures.
    actions:
      - intent: harm
        time: free
        targets: 8
        effects:
          - { kind: damage, amount: 2d6 + @str, type: bludgeoning }
          - { kind: damage, amount: 1d8 + 4, type: acid }
  - keen-scent
