name: Phantom Fungus
type: npc
slug: phantom-fungus
icon: mushroom-gills
description: An invisible, four-legged fungus with a toothy maw, which picks off stragglers underground.
printed:
  cr: 3
  size: medium
  creatureType: plant
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 15
  initiative: 0
  speed: { land: 20 }
  space: 5
  ac: { total: 14, touch: 10, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 1
  grapple: 3
  attack: [{ name: bite, bonus: [3], dice: 1d6, flat: 3 }]
  fullAttack: [[{ name: bite, bonus: [3], dice: 1d6, flat: 3 }]]
  saves: { fort: 6, ref: 0, will: 0 }
  abilities: { str: 14, dex: 10, con: 16, int: 2, wis: 11, cha: 9 }
  skills: { listen: 4, move-silently: 6, spot: 4 }
  feats: [Alertness]
  modifiers: [{ stat: sense.lowLight }]
items:
  - name: Greater Invisibility
    type: feat
    slug: greater-invisibility
    icon: invisible
    kind: special
    description: It stays invisible even while attacking, until a minute after it dies. [Invisibility
      purge](slug:invisibility-purge) does not reveal it.
    modifiers: [{ stat: condition.invisible }]
