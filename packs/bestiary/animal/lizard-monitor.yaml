name: Lizard, Monitor
type: npc
slug: lizard-monitor
icon: lizard-tongue
description: A bold meat-eating lizard up to five feet long.
printed:
  cr: 2
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 22
  initiative: 2
  speed: { land: 30, swim: 30 }
  space: 5
  ac: { total: 15, touch: 12, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: 5
  attack: [{ name: bite, bonus: [5], dice: 1d8, flat: 4 }]
  fullAttack: [[{ name: bite, bonus: [5], dice: 1d8, flat: 4 }]]
  saves: { fort: 8, ref: 5, will: 2 }
  abilities: { str: 17, dex: 15, con: 17, int: 1, wis: 12, cha: 2 }
  skills: { climb: 7, hide: 6, listen: 4, move-silently: 6, spot: 4, swim: 11 }
  feats: [Alertness, Great Fortitude]
  modifiers: [{ stat: sense.lowLight }]
items:
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +4 on Hide checks in forest or undergrowth.
    modifiers: [{ stat: skill.hide, value: 4, type: racial, note: in forest or undergrowth }]
