name: Cachalot Whale
type: npc
slug: cachalot-whale
icon: sperm-whale
description: A square-headed whale up to sixty feet long that dives deep to hunt giant squid. Its reach is 15 ft.
printed:
  cr: 7
  size: gargantuan
  creatureType: animal
  alignment: n
  hitDice: [{ count: 12, die: 8 }]
  hp: 141
  initiative: 1
  speed: { swim: 40 }
  space: 20
  ac: { total: 16, touch: 7, flatFooted: 15, parts: [{ value: 9, source: natural }] }
  bab: 9
  grapple: 33
  attack: [{ name: bite, bonus: [17], dice: 4d6, flat: 12 }]
  fullAttack:
    - [{ name: bite, bonus: [17], dice: 4d6, flat: 12 }, { name: tail slap, bonus: [12], dice: 1d8, flat: 6 }]
  saves: { fort: 15, ref: 9, will: 6 }
  abilities: { str: 35, dex: 13, con: 24, int: 2, wis: 14, cha: 6 }
  skills: { listen: 15, spot: 14, swim: 20 }
  feats: [Alertness, Diehard, Endurance, Improved Natural Attack (bite), Toughness]
  modifiers: [{ stat: sense.blindsight, value: 120 }, { stat: sense.lowLight }]
items:
  - {
      slug: blindsight,
      note: "It works by echoes, so [silence](slug:silence) stops it, and takes 4 from its Listen and Spot checks.",
    }
  - { slug: hold-breath, note: It lasts 8 rounds per point of Constitution. }
