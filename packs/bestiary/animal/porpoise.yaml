name: Porpoise
type: npc
slug: porpoise
icon: dolphin
description: A playful sea mammal, often friendly to swimmers, that rams its enemies.
printed:
  cr: 0.5
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 11
  initiative: 3
  speed: { swim: 80 }
  space: 5
  ac: { total: 15, touch: 13, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 1
  grapple: 1
  attack: [{ name: slam, bonus: [4], dice: 2d4 }]
  fullAttack: [[{ name: slam, bonus: [4], dice: 2d4 }]]
  saves: { fort: 4, ref: 6, will: 1 }
  abilities: { str: 11, dex: 17, con: 13, int: 2, wis: 12, cha: 6 }
  skills: { listen: 8, spot: 7, swim: 8 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.blindsight, value: 120 }, { stat: sense.lowLight }]
items:
  - {
      slug: blindsight,
      note: "It works by echoes, so [silence](slug:silence) stops it, and takes 4 from its Listen and Spot checks.",
    }
  - { slug: hold-breath, note: It lasts 6 rounds per point of Constitution. }
