name: Violet Fungus
type: npc
slug: violet-fungus
icon: mushroom-gills
description: A purple fungus much like a shrieker, and often among them, that lashes passers-by with rotting tendrils.
  Its reach is 10 ft.
printed:
  cr: 3
  size: medium
  creatureType: plant
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 15
  initiative: -1
  speed: { land: 10 }
  space: 5
  ac: { total: 13, touch: 9, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 1
  grapple: 3
  attack: [{ name: tentacle, bonus: [3], dice: 1d6, flat: 2, plus: [poison] }]
  fullAttack: [[{ name: tentacle, count: 4, bonus: [3], dice: 1d6, flat: 2, plus: [poison] }]]
  saves: { fort: 6, ref: -1, will: 0 }
  abilities: { str: 14, dex: 8, con: 16, int: null, wis: 11, cha: 9 }
  modifiers: [{ stat: sense.lowLight }]
items:
  - slug: venom
    note: "By tentacle. DC 14: first 1d4 Strength damage and 1d4 Constitution damage, then 1d4 Strength damage and 1d4
      Constitution damage."
    actions:
      - rides: hit
        when: [weapon:tentacle]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d4 }
          - { kind: ability, ability: con, amount: 1d4 }
          - { kind: ability, ability: str, amount: 1d4, on: fail, later: { after: 1, unit: minute } }
          - { kind: ability, ability: con, amount: 1d4, on: fail, later: { after: 1, unit: minute } }
