name: Orca
type: npc
slug: orca
icon: dolphin
description: A black and white whale that hunts seals, fish and other whales. Its reach is 10 ft.
printed:
  cr: 5
  size: huge
  creatureType: animal
  alignment: n
  hitDice: [{ count: 9, die: 8 }]
  hp: 88
  initiative: 2
  speed: { swim: 50 }
  space: 15
  ac: { total: 16, touch: 10, flatFooted: 14, parts: [{ value: 6, source: natural }] }
  bab: 6
  grapple: 22
  attack: [{ name: bite, bonus: [12], dice: 2d6, flat: 12 }]
  fullAttack: [[{ name: bite, bonus: [12], dice: 2d6, flat: 12 }]]
  saves: { fort: 11, ref: 8, will: 5 }
  abilities: { str: 27, dex: 15, con: 21, int: 2, wis: 14, cha: 6 }
  skills: { listen: 14, spot: 14, swim: 16 }
  feats: [Alertness, Endurance, Run, Toughness]
  modifiers: [{ stat: sense.blindsight, value: 120 }, { stat: sense.lowLight }]
items:
  - {
      slug: blindsight,
      note: "It works by echoes, so [silence](slug:silence) stops it, and takes 4 from its Listen and Spot checks.",
    }
  - { slug: hold-breath, note: It lasts 8 rounds per point of Constitution. }
