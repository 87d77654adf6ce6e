name: Toad
type: npc
slug: toad
icon: frog
description: A small, warty insect eater that relies on not being noticed. Its reach is 0 ft.
printed:
  cr: 0.1
  size: diminutive
  creatureType: animal
  alignment: n
  hitDice: [{ count: 0.25, die: 8 }]
  hp: 1
  initiative: 1
  speed: { land: 5 }
  space: 1
  ac: { total: 15, touch: 15, flatFooted: 14 }
  bab: 0
  grapple: -17
  saves: { fort: 2, ref: 3, will: 2 }
  abilities: { str: 1, dex: 12, con: 11, int: 1, wis: 14, cha: 4 }
  skills: { hide: 21, listen: 4, spot: 4 }
  feats: [Alertness]
  modifiers: [{ stat: sense.lowLight }]
items:
  - amphibious
