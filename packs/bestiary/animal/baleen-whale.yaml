name: Baleen Whale
type: npc
slug: baleen-whale
icon: whale-tail
description: A placid giant that strains its food from the sea and defends itself with its tail. Its reach is 15 ft.
printed:
  cr: 6
  size: gargantuan
  creatureType: animal
  alignment: n
  hitDice: [{ count: 12, die: 8 }]
  hp: 132
  initiative: 1
  speed: { swim: 40 }
  space: 20
  ac: { total: 16, touch: 7, flatFooted: 15, parts: [{ value: 9, source: natural }] }
  bab: 9
  grapple: 33
  attack: [{ name: tail slap, bonus: [17], dice: 1d8, flat: 18 }]
  fullAttack: [[{ name: tail slap, bonus: [17], dice: 1d8, flat: 18 }]]
  saves: { fort: 14, ref: 9, will: 5 }
  abilities: { str: 35, dex: 13, con: 22, int: 2, wis: 12, cha: 6 }
  skills: { listen: 15, spot: 14, swim: 20 }
  feats: [Alertness, Diehard, Endurance, Toughness, Toughness]
  modifiers: [{ stat: sense.blindsight, value: 120 }, { stat: sense.lowLight }]
items:
  - {
      slug: blindsight,
      note: "It works by echoes, so [silence](slug:silence) stops it, and takes 4 from its Listen and Spot checks.",
    }
  - { slug: hold-breath, note: It lasts 8 rounds per point of Constitution. }
