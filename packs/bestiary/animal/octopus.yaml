name: Octopus
type: npc
slug: octopus
icon: octopus
description: A shy hunter of the sea floor that escapes in a cloud of ink.
printed:
  cr: 1
  size: small
  creatureType: animal
  subtypes: [aquatic]
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 9
  initiative: 3
  speed: { land: 20, swim: 30 }
  space: 5
  ac: { total: 16, touch: 14, flatFooted: 13, parts: [{ value: 2, source: natural }] }
  bab: 1
  grapple: 2
  attack: [{ name: arms, bonus: [5] }]
  fullAttack: [[{ name: arms, bonus: [5] }, { name: bite, bonus: [0], dice: 1d3 }]]
  saves: { fort: 3, ref: 6, will: 1 }
  abilities: { str: 12, dex: 17, con: 11, int: 2, wis: 12, cha: 3 }
  skills: { escape-artist: 13, hide: 11, listen: 2, spot: 5, swim: 9 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }]
items:
  - { slug: improved-grab, note: "With its arms, against a foe of any size; a hold deals its bite damage." }
  - { slug: ink-cloud, note: It fills a 10-ft cube. }
  - { slug: jet, note: It covers 200 ft. }
