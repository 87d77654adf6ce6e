name: Giant Ant, Queen
type: npc
slug: giant-ant-queen
icon: ants
description: The nine-foot mother of a giant ant colony.
printed:
  cr: 2
  size: large
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 4, die: 8 }]
  hp: 22
  initiative: -1
  speed: { land: 40 }
  space: 10
  ac: { total: 17, touch: 8, flatFooted: 17, parts: [{ value: 9, source: natural }] }
  bab: 3
  grapple: 10
  attack: [{ name: bite, bonus: [5], dice: 2d6, flat: 4 }]
  fullAttack: [[{ name: bite, bonus: [5], dice: 2d6, flat: 4 }]]
  saves: { fort: 5, ref: 0, will: 2 }
  abilities: { str: 16, dex: 9, con: 13, int: null, wis: 13, cha: 11 }
  bonusFeats: [Track]
  modifiers: [{ stat: sense.scent }]
items:
  - { slug: improved-grab, note: With its bite. }
  - name: Scent Tracker
    type: feat
    slug: scent-tracker
    icon: sniffing-dog
    kind: special
    description: It has +4 on Survival checks to follow a trail by smell.
    modifiers: [{ stat: skill.survival, value: 4, type: racial, note: to track by scent }]
  - scent
