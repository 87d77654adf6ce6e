name: Elasmosaurus
type: npc
slug: elasmosaurus
icon: plesiosaurus
description: A long-necked sea reptile, 30 feet from nose to tail, that swims head-up and snaps at whatever it sees. Its
  reach is 10 ft.
printed:
  cr: 7
  size: huge
  creatureType: animal
  alignment: n
  hitDice: [{ count: 10, die: 8 }]
  hp: 111
  initiative: 2
  speed: { land: 20, swim: 50 }
  space: 15
  ac: { total: 13, touch: 10, flatFooted: 11, parts: [{ value: 3, source: natural }] }
  bab: 7
  grapple: 23
  attack: [{ name: bite, bonus: [13], dice: 2d8, flat: 12 }]
  fullAttack: [[{ name: bite, bonus: [13], dice: 2d8, flat: 12 }]]
  saves: { fort: 15, ref: 9, will: 4 }
  abilities: { str: 26, dex: 14, con: 22, int: 2, wis: 13, cha: 9 }
  skills: { hide: -4, listen: 4, spot: 9, swim: 16 }
  feats: [Dodge, Great Fortitude, Toughness, Toughness]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a +8 bonus on Hide checks in water.
    modifiers: [{ stat: skill.hide, value: 8, type: racial, note: in water }]
  - scent
