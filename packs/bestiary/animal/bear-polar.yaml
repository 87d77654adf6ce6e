name: Bear, Polar
type: npc
slug: bear-polar
icon: polar-bear
description: A long-bodied white hunter of the ice and a strong swimmer.
printed:
  cr: 4
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 8, die: 8 }]
  hp: 68
  initiative: 1
  speed: { land: 40, swim: 30 }
  space: 10
  ac: { total: 15, touch: 10, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 6
  grapple: 18
  attack: [{ name: claw, bonus: [13], dice: 1d8, flat: 8 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [13], dice: 1d8, flat: 8 }
      - { name: bite, bonus: [8], dice: 2d6, flat: 4 }
  saves: { fort: 10, ref: 7, will: 3 }
  abilities: { str: 27, dex: 13, con: 19, int: 2, wis: 12, cha: 6 }
  skills: { hide: -2, listen: 5, spot: 7, swim: 16 }
  feats: [Endurance, Run, Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: improved-grab, note: With a claw. }
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +12 on Hide checks on snow.
    modifiers: [{ stat: skill.hide, value: 12, type: racial, note: on snow }]
  - scent
