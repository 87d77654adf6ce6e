name: Earth Elemental, Elder
type: npc
slug: earth-elemental-elder
icon: rock-golem
description: A walking heap of soil and stone 40 feet tall. It is slow and relentless, passes through rock, and cannot
  swim. Its reach is 15 ft.
printed:
  cr: 11
  size: huge
  creatureType: elemental
  subtypes: [earth, extraplanar]
  alignment: n
  languages: Terran
  hitDice: [{ count: 24, die: 8 }]
  hp: 228
  initiative: -1
  speed: { land: 30 }
  space: 15
  ac: { total: 22, touch: 7, flatFooted: 22, parts: [{ value: 15, source: natural }] }
  bab: 18
  grapple: 37
  attack: [{ name: slam, bonus: [27], dice: 2d10, flat: 11, threat: 19 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [27], dice: 2d10, flat: 11, threat: 19 }]]
  saves: { fort: 19, ref: 7, will: 10 }
  abilities: { str: 33, dex: 8, con: 21, int: 10, wis: 11, cha: 11 }
  skills: { listen: 29, spot: 29 }
  feats:
    - Alertness
    - Awesome Blow
    - Cleave
    - Great Cleave
    - Improved Bull Rush
    - Improved Critical (slam)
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
