name: Earth Elemental, Medium
type: npc
slug: earth-elemental-medium
icon: rock-golem
description: A walking heap of soil and stone 8 feet tall. It is slow and relentless, passes through rock, and cannot swim.
printed:
  cr: 3
  size: medium
  creatureType: elemental
  subtypes: [earth, extraplanar]
  alignment: n
  languages: Terran
  hitDice: [{ count: 4, die: 8 }]
  hp: 30
  initiative: -1
  speed: { land: 20 }
  space: 5
  ac: { total: 18, touch: 9, flatFooted: 18, parts: [{ value: 9, source: natural }] }
  bab: 3
  grapple: 8
  attack: [{ name: slam, bonus: [8], dice: 1d8, flat: 7 }]
  fullAttack: [[{ name: slam, bonus: [8], dice: 1d8, flat: 7 }]]
  saves: { fort: 7, ref: 0, will: 1 }
  abilities: { str: 21, dex: 8, con: 17, int: 4, wis: 11, cha: 11 }
  skills: { listen: 4, spot: 3 }
  feats: [Cleave, Power Attack]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Push
    type: feat
    slug: push
    icon: push
    kind: special
    description: Its bull rush provokes no attack, and its earth mastery applies to the opposed Strength check.
  - earth-mastery
  - earth-glide
