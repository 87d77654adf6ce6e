name: Squid
type: npc
slug: squid
icon: squid
description: A fast, bold hunter of open water.
printed:
  cr: 1
  size: medium
  creatureType: animal
  subtypes: [aquatic]
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 13
  initiative: 3
  speed: { swim: 60 }
  space: 5
  ac: { total: 16, touch: 13, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: 8
  attack: [{ name: arms, bonus: [4] }]
  fullAttack: [[{ name: arms, bonus: [4] }, { name: bite, bonus: [-1], dice: 1d6, flat: 1 }]]
  saves: { fort: 3, ref: 6, will: 2 }
  abilities: { str: 14, dex: 17, con: 11, int: 1, wis: 12, cha: 2 }
  skills: { listen: 7, spot: 7, swim: 10 }
  feats: [Alertness, Endurance]
  modifiers: [{ stat: sense.lowLight }]
items:
  - { slug: improved-grab, note: "With its arms, against a foe of any size; a hold deals its bite damage." }
  - { slug: ink-cloud, note: It fills a 10-ft cube. }
  - { slug: jet, note: It covers 240 ft. }
