name: Dog
type: npc
slug: dog
icon: sitting-dog
description: A smallish dog, jackal or coyote, which hunts best in a pack.
printed:
  cr: 0.333
  size: small
  creatureType: animal
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 6
  initiative: 3
  speed: { land: 40 }
  space: 5
  ac: { total: 15, touch: 14, flatFooted: 12, parts: [{ value: 1, source: natural }] }
  bab: 0
  grapple: -3
  attack: [{ name: bite, bonus: [2], dice: 1d4, flat: 1 }]
  fullAttack: [[{ name: bite, bonus: [2], dice: 1d4, flat: 1 }]]
  saves: { fort: 4, ref: 5, will: 1 }
  abilities: { str: 13, dex: 17, con: 15, int: 2, wis: 12, cha: 6 }
  skills: { jump: 7, listen: 5, spot: 5, survival: 1 }
  feats: [Alertness]
  bonusFeats: [Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Scent Tracker
    type: feat
    slug: scent-tracker
    icon: sniffing-dog
    kind: special
    description: It has +4 on Survival checks to follow a trail by smell.
    modifiers: [{ stat: skill.survival, value: 4, type: racial, note: to track by scent }]
  - scent
