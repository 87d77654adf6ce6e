name: Earth Elemental, Greater
type: npc
slug: earth-elemental-greater
icon: rock-golem
description: A walking heap of soil and stone 36 feet tall. It is slow and relentless, passes through rock, and cannot
  swim. Its reach is 15 ft.
printed:
  cr: 9
  size: huge
  creatureType: elemental
  subtypes: [earth, extraplanar]
  alignment: n
  languages: Terran
  hitDice: [{ count: 21, die: 8 }]
  hp: 199
  initiative: -1
  speed: { land: 30 }
  space: 15
  ac: { total: 20, touch: 7, flatFooted: 20, parts: [{ value: 13, source: natural }] }
  bab: 15
  grapple: 33
  attack: [{ name: slam, bonus: [23], dice: 2d10, flat: 10 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [23], dice: 2d10, flat: 10 }]]
  saves: { fort: 17, ref: 6, will: 9 }
  abilities: { str: 31, dex: 8, con: 21, int: 8, wis: 11, cha: 11 }
  skills: { listen: 14, spot: 14 }
  feats:
    - Alertness
    - Awesome Blow
    - Cleave
    - Great Cleave
    - Improved Bull Rush
    - Improved Sunder
    - Iron Will
    - Power Attack
  modifiers: [{ stat: dr.none, value: 10 }, { stat: sense.darkvision, value: 60 }]
items:
  - name: Push
    type: feat
    slug: push
    icon: push
    kind: special
    description: Its bull rush provokes no attack, and its earth mastery applies to the opposed Strength check.
  - earth-mastery
  - earth-glide
