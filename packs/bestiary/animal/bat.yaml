name: Bat
type: npc
slug: bat
icon: bat
description: A small night flier that finds insects by their echoes. Its reach is 0 ft. It flies with good maneuverability.
printed:
  cr: 0.1
  size: diminutive
  creatureType: animal
  alignment: n
  hitDice: [{ count: 0.25, die: 8 }]
  hp: 1
  initiative: 2
  speed: { land: 5, fly: 40 }
  space: 1
  ac: { total: 16, touch: 16, flatFooted: 14 }
  bab: 0
  grapple: -17
  saves: { fort: 2, ref: 4, will: 2 }
  abilities: { str: 1, dex: 15, con: 10, int: 2, wis: 14, cha: 4 }
  skills: { hide: 14, listen: 8, move-silently: 6, spot: 8 }
  feats: [Alertness]
  modifiers: [{ stat: sense.blindsense, value: 20 }, { stat: sense.lowLight }]
items:
  - blindsense
