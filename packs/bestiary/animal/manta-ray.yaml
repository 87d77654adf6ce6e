name: Manta Ray
type: npc
slug: manta-ray
icon: manta-ray
description: A broad, peaceful filter feeder that can only bump an attacker.
printed:
  cr: 1
  size: large
  creatureType: animal
  subtypes: [aquatic]
  alignment: n
  hitDice: [{ count: 4, die: 8 }]
  hp: 18
  initiative: 0
  speed: { swim: 30 }
  space: 10
  ac: { total: 12, touch: 9, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 3
  grapple: 9
  attack: [{ name: ram, bonus: [-1], dice: 1d6, flat: 1 }]
  fullAttack: [[{ name: ram, bonus: [-1], dice: 1d6, flat: 1 }]]
  saves: { fort: 4, ref: 4, will: 2 }
  abilities: { str: 15, dex: 11, con: 10, int: 1, wis: 12, cha: 2 }
  skills: { listen: 7, spot: 6, swim: 10 }
  feats: [Alertness, Endurance]
  modifiers: [{ stat: sense.lowLight }]
