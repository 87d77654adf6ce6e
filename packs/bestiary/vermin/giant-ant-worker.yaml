name: Giant Ant, Worker
type: npc
slug: giant-ant-worker
icon: ant
description: A six-foot ant that digs and forages for its nest.
printed:
  cr: 1
  size: medium
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 9
  initiative: 0
  speed: { land: 50, climb: 20 }
  space: 5
  ac: { total: 17, touch: 10, flatFooted: 17, parts: [{ value: 7, source: natural }] }
  bab: 1
  grapple: 1
  attack: [{ name: bite, bonus: [1], dice: 1d6 }]
  fullAttack: [[{ name: bite, bonus: [1], dice: 1d6 }]]
  saves: { fort: 3, ref: 0, will: 0 }
  abilities: { str: 10, dex: 10, con: 10, int: null, wis: 11, cha: 9 }
  skills: { climb: 8 }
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
