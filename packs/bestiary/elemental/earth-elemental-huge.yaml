name: Earth Elemental, Huge
type: npc
slug: earth-elemental-huge
icon: rock-golem
description: A walking heap of soil and stone 32 feet tall. It is slow and relentless, passes through rock, and cannot
  swim. Its reach is 15 ft.
printed:
  cr: 7
  size: huge
  creatureType: elemental
  subtypes: [earth, extraplanar]
  alignment: n
  languages: Terran
  hitDice: [{ count: 16, die: 8 }]
  hp: 152
  initiative: -1
  speed: { land: 30 }
  space: 15
  ac: { total: 18, touch: 7, flatFooted: 18, parts: [{ value: 11, source: natural }] }
  bab: 12
  grapple: 29
  attack: [{ name: slam, bonus: [19], dice: 2d10, flat: 9 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [19], dice: 2d10, flat: 9 }]]
  saves: { fort: 15, ref: 4, will: 7 }
  abilities: { str: 29, dex: 8, con: 21, int: 6, wis: 11, cha: 11 }
  skills: { listen: 10, spot: 9 }
  feats: [Awesome Blow, Cleave, Great Cleave, Improved Bull Rush, Iron Will, Power Attack]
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
