name: Stirge
type: npc
slug: stirge
icon: amber-mosquito
description: A rust-red cross between a bat and a mosquito, which latches on and drinks until full. Its reach is 0 ft.
  It flies with average maneuverability.
printed:
  cr: 0.5
  size: tiny
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 1, die: 10 }]
  hp: 5
  initiative: 4
  speed: { land: 10, fly: 40 }
  space: 2.5
  ac: { total: 16, touch: 16, flatFooted: 12 }
  bab: 1
  grapple: -11
  attack: [{ name: touch, bonus: [7], touch: true, plus: [attach] }]
  fullAttack: [[{ name: touch, bonus: [7], touch: true, plus: [attach] }]]
  saves: { fort: 2, ref: 6, will: 1 }
  abilities: { str: 3, dex: 19, con: 10, int: 1, wis: 12, cha: 6 }
  skills: { hide: 14, listen: 4, spot: 4 }
  feats: [Alertness]
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
items:
  - { slug: attach, note: "With its touch, on a Small or larger creature. Attached, it has AC 12." }
  - slug: blood-drain
    note: 1d4 Constitution damage a round. It drinks at the start of each turn while attached, and leaves after 4 points.
    actions: [{ intent: harm, only: [vs:living], effects: [{ kind: ability, ability: con, amount: 1d4 }], time: free }]
