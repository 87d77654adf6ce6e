name: Invisible Stalker
type: npc
slug: invisible-stalker
icon: invisible
description: An unseen servant of air that strikes with blasts of wind and twists any order it resents. Slain away from
  its plane, it only goes home. Its reach is 10 ft. It flies with perfect maneuverability.
printed:
  cr: 7
  size: large
  creatureType: elemental
  subtypes: [air, extraplanar]
  alignment: n
  languages: Auran; understands Common
  hitDice: [{ count: 8, die: 8 }]
  hp: 52
  initiative: 8
  speed: { land: 30, fly: 30 }
  space: 10
  ac: { total: 17, touch: 13, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 6
  grapple: 14
  attack: [{ name: slam, bonus: [10], dice: 2d6, flat: 4 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [10], dice: 2d6, flat: 4 }]]
  saves: { fort: 4, ref: 10, will: 4 }
  abilities: { str: 18, dex: 19, con: 14, int: 14, wis: 15, cha: 11 }
  skills: { listen: 13, move-silently: 15, search: 13, spot: 13, survival: 2 }
  feats: [Combat Reflexes, Improved Initiative, Weapon Focus (slam)]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Improved Tracking
    type: feat
    slug: improved-tracking
    icon: sparkles
    kind: special
    description: It follows tracks with Spot instead of Survival.
  - natural-invisibility
