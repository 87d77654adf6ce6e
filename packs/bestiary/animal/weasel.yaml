name: Weasel
type: npc
slug: weasel
icon: ermine
description: A slim little hunter that bites and hangs on. Its reach is 0 ft.
printed:
  cr: 0.25
  size: tiny
  creatureType: animal
  alignment: n
  hitDice: [{ count: 0.5, die: 8 }]
  hp: 2
  initiative: 2
  speed: { land: 20, climb: 20 }
  space: 2.5
  ac: { total: 14, touch: 14, flatFooted: 12 }
  bab: 0
  grapple: -12
  attack: [{ name: bite, bonus: [4], dice: 1d3, flat: -4 }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d3, flat: -4 }]]
  saves: { fort: 2, ref: 4, will: 1 }
  abilities: { str: 3, dex: 15, con: 10, int: 2, wis: 12, cha: 5 }
  skills: { balance: 10, climb: 10, hide: 11, move-silently: 8, spot: 3 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: attach
    note: "With its bite, which then deals its damage each round. Attached, it has AC 12."
    actions: [{ name: Gnaw, intent: harm, time: free, effects: [{ kind: damage, amount: 1, type: piercing }] }]
  - scent
