name: Dryad
type: npc
slug: dryad
icon: oak
description: The shy, leaf-haired spirit of one great oak. She charms intruders into helping her, and fights only for her tree.
printed:
  cr: 3
  size: medium
  creatureType: fey
  alignment: cg
  languages: Common, Elven, Sylvan
  hitDice: [{ count: 4, die: 6 }]
  hp: 14
  initiative: 4
  speed: { land: 30 }
  space: 5
  ac: { total: 17, touch: 14, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: 2
  attack:
    - { name: dagger, bonus: [6], dice: 1d4, threat: 19 }
    - { name: masterwork longbow, bonus: [7], ranged: true, dice: 1d8, multiplier: 3 }
  fullAttack:
    - [{ name: dagger, bonus: [6], dice: 1d4, threat: 19 }]
    - [{ name: masterwork longbow, bonus: [7], ranged: true, dice: 1d8, multiplier: 3 }]
  saves: { fort: 3, ref: 8, will: 6 }
  abilities: { str: 10, dex: 19, con: 11, int: 14, wis: 15, cha: 18 }
  skills:
    escape-artist: 11
    handle-animal: 11
    hide: 11
    knowledge-nature: 11
    listen: 9
    move-silently: 11
    ride: 6
    spot: 9
    survival: 9
    use-rope: 4
  feats: [Great Fortitude, Weapon Finesse]
  modifiers: [{ stat: dr.cold-iron, value: 5 }]
  spellLike:
    - grants:
        - { spell: entangle, casterLevel: 6, dc: 13 }
        - { spell: speak-with-plants, casterLevel: 6 }
        - { spell: tree-shape, casterLevel: 6 }
        - { spell: charm-person, perDay: 3, casterLevel: 6, dc: 13 }
        - { spell: deep-slumber, perDay: 3, casterLevel: 6, dc: 15 }
        - { spell: tree-stride, perDay: 3, casterLevel: 6 }
        - { spell: suggestion, perDay: 1, casterLevel: 6, dc: 15 }
items:
  - name: Tree Dependent
    type: feat
    slug: tree-dependent
    icon: sparkles
    kind: special
    description: If she goes more than 300 yards from her oak, she sickens and dies in 4d6 hours.
  - { slug: wild-empathy, note: She has a +6 racial bonus on the check. }
