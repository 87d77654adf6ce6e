name: Monstrous Centipede, Colossal
type: npc
slug: monstrous-centipede-colossal
icon: centipede
description: A centipede as long as a barn, which sinks its numbing jaws into anything that might be food. Its reach is 20 ft.
printed:
  cr: 9
  size: colossal
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 24, die: 8 }]
  hp: 132
  initiative: 1
  speed: { land: 40, climb: 40 }
  space: 30
  ac: { total: 20, touch: 4, flatFooted: 18, parts: [{ value: 16, source: natural }] }
  bab: 18
  grapple: 42
  attack: [{ name: bite, bonus: [18], dice: 4d6, flat: 12, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [18], dice: 4d6, flat: 12, plus: [poison] }]]
  saves: { fort: 15, ref: 9, will: 8 }
  abilities: { str: 27, dex: 13, con: 12, int: null, wis: 10, cha: 2 }
  skills: { climb: 16, hide: -7, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 23: first 2d6 Dexterity damage, then 2d6 Dexterity damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 22 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 2d6 }
          - { kind: ability, ability: dex, amount: 2d6, on: fail, later: { after: 1, unit: minute } }
