name: Giant Praying Mantis
type: npc
slug: giant-praying-mantis
icon: praying-mantis
description: A horse-sized mantis that waits, perfectly still, for prey to wander close. It flies with poor maneuverability.
printed:
  cr: 3
  size: large
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 4, die: 8 }]
  hp: 26
  initiative: -1
  speed: { land: 20, fly: 40 }
  space: 10
  ac: { total: 14, touch: 8, flatFooted: 14, parts: [{ value: 6, source: natural }] }
  bab: 3
  grapple: 11
  attack: [{ name: claws, bonus: [6], dice: 1d8, flat: 4 }]
  fullAttack:
    - [{ name: claws, bonus: [6], dice: 1d8, flat: 4 }, { name: bite, bonus: [1], dice: 1d6, flat: 2 }]
  saves: { fort: 6, ref: 0, will: 3 }
  abilities: { str: 19, dex: 8, con: 15, int: null, wis: 14, cha: 11 }
  skills: { hide: -1, spot: 6 }
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - { slug: improved-grab, note: With its claws; it then bites at +6. }
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +8 on Hide checks among foliage.
    modifiers: [{ stat: skill.hide, value: 8, type: racial, note: among foliage }]
