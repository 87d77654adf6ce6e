name: Owlbear
type: npc
slug: owlbear
icon: owl
description: A bear with the beak and glare of an owl. It attacks whatever it sees and never backs down.
printed:
  cr: 4
  size: large
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 5, die: 10 }]
  hp: 52
  initiative: 1
  speed: { land: 30 }
  space: 10
  ac: { total: 15, touch: 10, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 5
  grapple: 14
  attack: [{ name: claw, bonus: [9], dice: 1d6, flat: 5 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [9], dice: 1d6, flat: 5 }
      - { name: bite, bonus: [4], dice: 1d8, flat: 2 }
  saves: { fort: 9, ref: 5, will: 2 }
  abilities: { str: 21, dex: 12, con: 21, int: 2, wis: 12, cha: 10 }
  skills: { listen: 8, spot: 8 }
  feats: [Alertness, Track]
  modifiers: [{ stat: sense.scent }]
items:
  - { slug: improved-grab, note: With a claw. }
  - scent
