name: Wolf
type: npc
slug: wolf
icon: wolf-howl
description: A tireless pack hunter that pulls prey down from the flanks.
printed:
  cr: 1
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 13
  initiative: 2
  speed: { land: 50 }
  space: 5
  ac: { total: 14, touch: 12, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 1
  grapple: 2
  attack: [{ name: bite, bonus: [3], dice: 1d6, flat: 1 }]
  fullAttack: [[{ name: bite, bonus: [3], dice: 1d6, flat: 1 }]]
  saves: { fort: 5, ref: 5, will: 1 }
  abilities: { str: 13, dex: 15, con: 15, int: 2, wis: 12, cha: 6 }
  skills: { hide: 2, listen: 3, move-silently: 3, spot: 3, survival: 1 }
  feats: [Weapon Focus (bite)]
  bonusFeats: [Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: trip, note: With its bite; its check is at +1. }
  - name: Scent Tracker
    type: feat
    slug: scent-tracker
    icon: sniffing-dog
    kind: special
    description: It has +4 on Survival checks to follow a trail by smell.
    modifiers: [{ stat: skill.survival, value: 4, type: racial, note: to track by scent }]
  - scent
