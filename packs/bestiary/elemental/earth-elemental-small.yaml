name: Earth Elemental, Small
type: npc
slug: earth-elemental-small
icon: rock-golem
description: A walking heap of soil and stone 4 feet tall. It is slow and relentless, passes through rock, and cannot swim.
printed:
  cr: 1
  size: small
  creatureType: elemental
  subtypes: [earth, extraplanar]
  alignment: n
  languages: Terran
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: -1
  speed: { land: 20 }
  space: 5
  ac: { total: 17, touch: 10, flatFooted: 17, parts: [{ value: 7, source: natural }] }
  bab: 1
  grapple: 0
  attack: [{ name: slam, bonus: [5], dice: 1d6, flat: 4 }]
  fullAttack: [[{ name: slam, bonus: [5], dice: 1d6, flat: 4 }]]
  saves: { fort: 4, ref: -1, will: 0 }
  abilities: { str: 17, dex: 8, con: 13, int: 4, wis: 11, cha: 11 }
  skills: { listen: 3, spot: 2 }
  feats: [Power Attack]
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
