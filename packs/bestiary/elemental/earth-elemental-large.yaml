name: Earth Elemental, Large
type: npc
slug: earth-elemental-large
icon: rock-golem
description: A walking heap of soil and stone 16 feet tall. It is slow and relentless, passes through rock, and cannot
  swim. Its reach is 10 ft.
printed:
  cr: 5
  size: large
  creatureType: elemental
  subtypes: [earth, extraplanar]
  alignment: n
  languages: Terran
  hitDice: [{ count: 8, die: 8 }]
  hp: 68
  initiative: -1
  speed: { land: 20 }
  space: 10
  ac: { total: 18, touch: 8, flatFooted: 18, parts: [{ value: 10, source: natural }] }
  bab: 6
  grapple: 17
  attack: [{ name: slam, bonus: [12], dice: 2d8, flat: 7 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [12], dice: 2d8, flat: 7 }]]
  saves: { fort: 10, ref: 1, will: 2 }
  abilities: { str: 25, dex: 8, con: 19, int: 6, wis: 11, cha: 11 }
  skills: { listen: 6, spot: 5 }
  feats: [Cleave, Great Cleave, Power Attack]
  modifiers: [{ stat: dr.none, value: 5 }, { stat: sense.darkvision, value: 60 }]
items:
  - name: Push
    type: feat
    slug: push
    icon: push
    kind: special
    description: Its bull rush provokes no attack, and its earth mastery applies to the opposed Strength check.
  - earth-mastery
  - earth-glide
