name: Dog, Riding
type: npc
slug: dog-riding
icon: labrador-head
description: A big working dog that can carry a Small rider. It can fight under a rider, who needs a Ride check to attack as well.
printed:
  cr: 1
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 13
  initiative: 2
  speed: { land: 40 }
  space: 5
  ac: { total: 16, touch: 12, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 1
  grapple: 3
  attack: [{ name: bite, bonus: [3], dice: 1d6, flat: 3 }]
  fullAttack: [[{ name: bite, bonus: [3], dice: 1d6, flat: 3 }]]
  saves: { fort: 5, ref: 5, will: 1 }
  abilities: { str: 15, dex: 15, con: 15, int: 2, wis: 12, cha: 6 }
  skills: { jump: 8, listen: 5, spot: 5, swim: 3, survival: 1 }
  feats: [Alertness]
  bonusFeats: [Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: trip, note: "Only if trained for war: with its bite, at +1." }
  - name: Scent Tracker
    type: feat
    slug: scent-tracker
    icon: sniffing-dog
    kind: special
    description: It has +4 on Survival checks to follow a trail by smell.
    modifiers: [{ stat: skill.survival, value: 4, type: racial, note: to track by scent }]
  - scent
