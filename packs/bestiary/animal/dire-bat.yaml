name: Dire Bat
type: npc
slug: dire-bat
icon: evil-bat
description: A bat with a 15-foot wingspan, which finds prey by echo and swoops on it. It flies with good maneuverability.
printed:
  cr: 2
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 4, die: 8 }]
  hp: 30
  initiative: 6
  speed: { land: 20, fly: 40 }
  space: 10
  ac: { total: 20, touch: 15, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 3
  grapple: 10
  attack: [{ name: bite, bonus: [5], dice: 1d8, flat: 4 }]
  fullAttack: [[{ name: bite, bonus: [5], dice: 1d8, flat: 4 }]]
  saves: { fort: 7, ref: 10, will: 6 }
  abilities: { str: 17, dex: 22, con: 17, int: 2, wis: 14, cha: 6 }
  skills: { hide: 4, listen: 12, move-silently: 11, spot: 8 }
  feats: [Alertness, Stealthy]
  modifiers: [{ stat: sense.blindsense, value: 40 }]
items:
  - blindsense
