name: Juvenile Arrowhawk
type: npc
slug: juvenile-arrowhawk
icon: hawk-emblem
description: A hungry, twisting flier from the Plane of Air, 5 feet long. It keeps its distance and fires lightning from
  its tail. It flies with perfect maneuverability.
printed:
  cr: 3
  size: small
  creatureType: outsider
  subtypes: [air, extraplanar]
  alignment: n
  languages: Auran
  hitDice: [{ count: 3, die: 8 }]
  hp: 16
  initiative: 5
  speed: { fly: 60 }
  space: 5
  ac: { total: 20, touch: 16, flatFooted: 15, parts: [{ value: 4, source: natural }] }
  bab: 3
  grapple: 0
  attack:
    - { name: electricity ray, bonus: [9], ranged: true, touch: true, dice: 2d6 }
    - { name: bite, bonus: [9], dice: 1d6, flat: 1 }
  fullAttack:
    - [{ name: electricity ray, bonus: [9], ranged: true, touch: true, dice: 2d6 }]
    - [{ name: bite, bonus: [9], dice: 1d6, flat: 1 }]
  saves: { fort: 4, ref: 8, will: 4 }
  abilities: { str: 12, dex: 21, con: 12, int: 10, wis: 13, cha: 13 }
  skills:
    diplomacy: 3
    escape-artist: 11
    knowledge-planes: 6
    listen: 7
    move-silently: 11
    search: 6
    sense-motive: 7
    spot: 7
    survival: 7
    use-rope: 5
  feats: [Dodge, Weapon Finesse]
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
