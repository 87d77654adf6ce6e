name: Owl, Giant
type: npc
slug: owl-giant
icon: barn-owl
description: A wary, intelligent owl nine feet tall, which drops on prey without a sound and may befriend good folk. It
  flies with average maneuverability.
printed:
  cr: 3
  size: large
  creatureType: magical-beast
  alignment: ng
  languages: Common, Sylvan
  hitDice: [{ count: 4, die: 10 }]
  hp: 26
  initiative: 3
  speed: { land: 10, fly: 70 }
  space: 10
  ac: { total: 15, touch: 12, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 4
  grapple: 12
  attack: [{ name: claw, bonus: [7], dice: 1d6, flat: 4 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [7], dice: 1d6, flat: 4 }
      - { name: bite, bonus: [2], dice: 1d8, flat: 2 }
  saves: { fort: 5, ref: 7, will: 3 }
  abilities: { str: 18, dex: 17, con: 12, int: 10, wis: 14, cha: 10 }
  skills: { knowledge-nature: 2, listen: 17, move-silently: 8, spot: 10 }
  feats: [Alertness, Wingover]
  modifiers: [{ stat: sense.lowLight }]
items:
  - name: Superior Low-Light Vision
    type: feat
    slug: superior-low-light-vision
    icon: night-vision
    kind: special
    description: In dim light it sees five times as far as a human.
    modifiers: [{ stat: sense.lowLight }]
  - name: Silent Wings
    type: feat
    slug: silent-wings
    icon: feather
    kind: special
    description: It has +8 on Move Silently checks in flight.
    modifiers: [{ stat: skill.move-silently, value: 8, type: racial, note: in flight }]
