name: Elder Arrowhawk
type: npc
slug: elder-arrowhawk
icon: hawk-emblem
description: A hungry, twisting flier from the Plane of Air, 20 feet long. It keeps its distance and fires lightning
  from its tail. It flies with perfect maneuverability.
printed:
  cr: 8
  size: large
  creatureType: outsider
  subtypes: [air, extraplanar]
  alignment: n
  languages: Auran
  hitDice: [{ count: 15, die: 8 }]
  hp: 112
  initiative: 5
  speed: { fly: 60 }
  space: 10
  ac: { total: 22, touch: 14, flatFooted: 17, parts: [{ value: 8, source: natural }] }
  bab: 15
  grapple: 25
  attack:
    - { name: electricity ray, bonus: [19], ranged: true, touch: true, dice: 2d8 }
    - { name: bite, bonus: [21], dice: 2d6, flat: 9 }
  fullAttack:
    - [{ name: electricity ray, bonus: [19], ranged: true, touch: true, dice: 2d8 }]
    - [{ name: bite, bonus: [20], dice: 2d6, flat: 9 }]
  saves: { fort: 12, ref: 14, will: 10 }
  abilities: { str: 22, dex: 21, con: 16, int: 10, wis: 13, cha: 13 }
  skills:
    diplomacy: 3
    escape-artist: 23
    knowledge-planes: 18
    listen: 21
    move-silently: 23
    search: 18
    sense-motive: 19
    spot: 21
    survival: 19
    use-rope: 5
  feats: [Alertness, Blind-Fight, Combat Reflexes, Dodge, Flyby Attack, Weapon Finesse]
  bonusFeats: [Weapon Focus (bite)]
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
