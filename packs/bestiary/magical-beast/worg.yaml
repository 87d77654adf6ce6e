name: Worg
type: npc
slug: worg
icon: wolf-head
description: A big, dark, malicious wolf that can talk. It bites and falls back until its prey is spent.
printed:
  cr: 2
  size: medium
  creatureType: magical-beast
  alignment: ne
  languages: Worg
  hitDice: [{ count: 4, die: 10 }]
  hp: 30
  initiative: 2
  speed: { land: 50 }
  space: 5
  ac: { total: 14, touch: 12, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 4
  grapple: 7
  attack: [{ name: bite, bonus: [7], dice: 1d6, flat: 4 }]
  fullAttack: [[{ name: bite, bonus: [7], dice: 1d6, flat: 4 }]]
  saves: { fort: 6, ref: 6, will: 3 }
  abilities: { str: 17, dex: 15, con: 15, int: 6, wis: 14, cha: 10 }
  skills: { hide: 4, listen: 6, move-silently: 6, spot: 6, survival: 2 }
  feats: [Alertness, Track]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: trip, note: With its bite; its check is at +3. }
  - name: Scent Tracker
    type: feat
    slug: scent-tracker
    icon: sniffing-dog
    kind: special
    description: It has +4 on Survival checks to follow a trail by smell.
    modifiers: [{ stat: skill.survival, value: 4, type: racial, note: to track by scent }]
  - scent
