name: Centaur
type: npc
slug: centaur
icon: centaur
description: A woodland archer with the body of a horse and the torso of a person.
printed:
  cr: 3
  size: large
  creatureType: monstrous-humanoid
  alignment: ng
  languages: Elven, Sylvan
  hitDice: [{ count: 4, die: 8 }]
  hp: 26
  initiative: 2
  speed: { land: 50 }
  space: 10
  ac: { total: 14, touch: 11, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 4
  grapple: 12
  attack:
    - { name: longsword, bonus: [7], dice: 2d6, flat: 6, threat: 19 }
    - { name: composite longbow (+4 str bonus), bonus: [5], ranged: true, dice: 2d6, flat: 4, multiplier: 3 }
  fullAttack:
    - - { name: longsword, bonus: [7], dice: 2d6, flat: 6, threat: 19 }
      - { name: hoof, count: 2, bonus: [3], dice: 1d6, flat: 2 }
    - - name: composite longbow (+4 str bonus)
        bonus: [5]
        ranged: true
        dice: 2d6
        flat: 4
        multiplier: 3
  saves: { fort: 3, ref: 6, will: 5 }
  abilities: { str: 18, dex: 14, con: 15, int: 8, wis: 13, cha: 11 }
  skills: { listen: 3, move-silently: 4, spot: 3, survival: 2 }
  feats: [Dodge, Weapon Focus (hoof)]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Lance Charge
    type: feat
    slug: lance-charge
    icon: sparkles
    kind: special
    description: Charging with a lance, it deals double damage as a rider would.
    modifiers:
      - { stat: damageTimes, when: [weapon:lance, melee, toggle:charging, "!toggle:mounted", "!full-attack"] }
