name: Nixie
type: npc
slug: nixie
icon: mermaid
description: A slender green lake sprite that charms trespassers into a day of chores instead of fighting them.
printed:
  cr: 1
  size: small
  creatureType: fey
  subtypes: [aquatic]
  alignment: n
  languages: Aquan, Sylvan
  hitDice: [{ count: 1, die: 6 }]
  hp: 3
  initiative: 3
  speed: { land: 20, swim: 30 }
  space: 5
  ac: { total: 14, touch: 14, flatFooted: 11 }
  bab: 0
  grapple: -6
  attack:
    - { name: short sword, bonus: [4], dice: 1d4, flat: -2, threat: 19 }
    - { name: light crossbow, bonus: [4], ranged: true, dice: 1d6, threat: 19 }
  fullAttack:
    - [{ name: short sword, bonus: [4], dice: 1d4, flat: -2, threat: 19 }]
    - [{ name: light crossbow, bonus: [4], ranged: true, dice: 1d6, threat: 19 }]
  saves: { fort: 0, ref: 5, will: 3 }
  abilities: { str: 7, dex: 16, con: 11, int: 12, wis: 13, cha: 18 }
  skills:
    bluff: 8
    craft-weaponsmithing: 5
    escape-artist: 6
    handle-animal: 8
    hide: 7
    listen: 6
    perform-sing: 7
    search: 3
    sense-motive: 5
    spot: 6
    swim: 6
  feats: [Weapon Finesse]
  bonusFeats: [Dodge]
  modifiers: [{ stat: dr.cold-iron, value: 5 }, { stat: sense.lowLight }, { stat: sr, value: 16 }]
  spellLike:
    - name: Charm Person
      grants: [{ spell: charm-person, perDay: 3, casterLevel: 4, dc: 15, note: lasts 24 hours }]
    - { name: Water Breathing, grants: [{ spell: water-breathing, perDay: 1, casterLevel: 12 }] }
items:
  - { slug: wild-empathy, note: It has a +6 racial bonus on the check. }
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +5 on Hide checks in water.
    modifiers: [{ stat: skill.hide, value: 5, type: racial, note: in water }]
  - amphibious
