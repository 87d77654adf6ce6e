name: Giant Fire Beetle
type: npc
slug: giant-fire-beetle
icon: spotted-bug
description: A two-foot beetle with a pair of glowing red glands. Cut out, they light a 10-ft radius for 1d6 days.
printed:
  cr: 0.333
  size: small
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 4
  initiative: 0
  speed: { land: 30 }
  space: 5
  ac: { total: 16, touch: 11, flatFooted: 16, parts: [{ value: 5, source: natural }] }
  bab: 0
  grapple: -4
  attack: [{ name: bite, bonus: [1], dice: 2d4 }]
  fullAttack: [[{ name: bite, bonus: [1], dice: 2d4 }]]
  saves: { fort: 2, ref: 0, will: 0 }
  abilities: { str: 10, dex: 11, con: 11, int: null, wis: 10, cha: 7 }
  modifiers: [{ stat: sense.darkvision, value: 60 }]
