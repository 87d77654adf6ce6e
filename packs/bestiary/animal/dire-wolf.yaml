name: Dire Wolf
type: npc
slug: dire-wolf
icon: direwolf
description: A wolf as big as a horse. Packs surround their prey and drag it down.
printed:
  cr: 3
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 6, die: 8 }]
  hp: 45
  initiative: 2
  speed: { land: 50 }
  space: 10
  ac: { total: 14, touch: 11, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 4
  grapple: 15
  attack: [{ name: bite, bonus: [11], dice: 1d8, flat: 10 }]
  fullAttack: [[{ name: bite, bonus: [11], dice: 1d8, flat: 10 }]]
  saves: { fort: 8, ref: 7, will: 6 }
  abilities: { str: 25, dex: 15, con: 17, int: 2, wis: 12, cha: 10 }
  skills: { hide: 0, listen: 7, move-silently: 4, spot: 7, survival: 2 }
  feats: [Alertness, Run, Weapon Focus (bite)]
  bonusFeats: [Track]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: trip, note: With its bite; its check is at +11. }
  - name: Tracker
    type: feat
    slug: tracker
    icon: footprint
    kind: special
    description: It has +4 on Survival checks to track by scent.
    modifiers: [{ stat: skill.survival, value: 4, type: racial, note: tracking by scent }]
  - scent
