name: Monstrous Centipede, Gargantuan
type: npc
slug: monstrous-centipede-gargantuan
icon: centipede
description: A centipede as long as a cottage, which sinks its numbing jaws into anything that might be food. Its reach is 15 ft.
printed:
  cr: 6
  size: gargantuan
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 12, die: 8 }]
  hp: 66
  initiative: 2
  speed: { land: 40, climb: 40 }
  space: 20
  ac: { total: 18, touch: 8, flatFooted: 16, parts: [{ value: 10, source: natural }] }
  bab: 9
  grapple: 27
  attack: [{ name: bite, bonus: [11], dice: 2d8, flat: 9, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [11], dice: 2d8, flat: 9, plus: [poison] }]]
  saves: { fort: 9, ref: 6, will: 4 }
  abilities: { str: 23, dex: 15, con: 12, int: null, wis: 10, cha: 2 }
  skills: { climb: 14, hide: -2, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 17: first 1d8 Dexterity damage, then 1d8 Dexterity damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 16 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 1d8 }
          - { kind: ability, ability: dex, amount: 1d8, on: fail, later: { after: 1, unit: minute } }
