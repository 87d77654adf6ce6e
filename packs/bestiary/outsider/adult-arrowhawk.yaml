name: Adult Arrowhawk
type: npc
slug: adult-arrowhawk
icon: hawk-emblem
description: A hungry, twisting flier from the Plane of Air, 10 feet long. It keeps its distance and fires lightning
  from its tail. It flies with perfect maneuverability.
printed:
  cr: 5
  size: medium
  creatureType: outsider
  subtypes: [air, extraplanar]
  alignment: n
  languages: Auran
  hitDice: [{ count: 7, die: 8 }]
  hp: 38
  initiative: 5
  speed: { fly: 60 }
  space: 5
  ac: { total: 21, touch: 15, flatFooted: 16, parts: [{ value: 6, source: natural }] }
  bab: 7
  grapple: 9
  attack:
    - { name: electricity ray, bonus: [12], ranged: true, touch: true, dice: 2d8 }
    - { name: bite, bonus: [12], dice: 1d8, flat: 3 }
  fullAttack:
    - [{ name: electricity ray, bonus: [12], ranged: true, touch: true, dice: 2d8 }]
    - [{ name: bite, bonus: [12], dice: 1d8, flat: 3 }]
  saves: { fort: 6, ref: 10, will: 6 }
  abilities: { str: 14, dex: 21, con: 12, int: 10, wis: 13, cha: 13 }
  skills:
    diplomacy: 3
    escape-artist: 15
    knowledge-planes: 10
    listen: 11
    move-silently: 15
    search: 10
    sense-motive: 11
    spot: 11
    survival: 11
    use-rope: 5
  feats: [Dodge, Flyby Attack, Weapon Finesse]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.acid }
    - { stat: immune.electricity }
    - { stat: immune.poison }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.fire, value: 10 }
weapons: { electricity-ray: { damageTypes: [electricity] } }
items:
  - name: Electricity Ray
    type: feat
    slug: electricity-ray
    icon: lightning-arc
    kind: special
    description: Once a round it fires a ray from its tail, out to 50 feet.
