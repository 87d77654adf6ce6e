name: Triton
type: npc
slug: triton
icon: triton-head
description: A reclusive, silver-skinned guardian of the deep, usually met riding a porpoise.
printed:
  cr: 2
  size: medium
  creatureType: outsider
  subtypes: [native, water]
  alignment: ng
  languages: Aquan, Common
  hitDice: [{ count: 3, die: 8 }]
  hp: 16
  initiative: 0
  speed: { land: 5, swim: 40 }
  space: 5
  ac: { total: 16, touch: 10, flatFooted: 16, parts: [{ value: 6, source: natural }] }
  bab: 3
  grapple: 4
  attack:
    - { name: trident, bonus: [4], dice: 1d8, flat: 1 }
    - { name: heavy crossbow, bonus: [3], ranged: true, dice: 1d10, threat: 19 }
  fullAttack:
    - [{ name: trident, bonus: [4], dice: 1d8, flat: 1 }]
    - [{ name: heavy crossbow, bonus: [3], ranged: true, dice: 1d10, threat: 19 }]
  saves: { fort: 4, ref: 3, will: 4 }
  abilities: { str: 12, dex: 10, con: 12, int: 13, wis: 13, cha: 11 }
  skills:
    craft-weaponsmithing: 7
    diplomacy: 2
    hide: 6
    listen: 7
    move-silently: 6
    ride: 6
    search: 7
    sense-motive: 7
    spot: 7
    survival: 7
    swim: 9
  feats: [Mounted Combat, Ride-By Attack]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
  spellLike:
    - { grants: [{ spell: summon-natures-ally-iv, perDay: 1, casterLevel: 7, note: often a water elemental }] }
