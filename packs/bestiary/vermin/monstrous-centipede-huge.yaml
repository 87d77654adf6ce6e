name: Monstrous Centipede, Huge
type: npc
slug: monstrous-centipede-huge
icon: centipede
description: A centipede as long as a wagon, which sinks its numbing jaws into anything that might be food. Its reach is 10 ft.
printed:
  cr: 2
  size: huge
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 6, die: 8 }]
  hp: 33
  initiative: 2
  speed: { land: 40, climb: 40 }
  space: 15
  ac: { total: 16, touch: 10, flatFooted: 14, parts: [{ value: 6, source: natural }] }
  bab: 4
  grapple: 15
  attack: [{ name: bite, bonus: [5], dice: 2d6, flat: 4, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [5], dice: 2d6, flat: 4, plus: [poison] }]]
  saves: { fort: 6, ref: 4, will: 2 }
  abilities: { str: 17, dex: 15, con: 12, int: null, wis: 10, cha: 2 }
  skills: { climb: 11, hide: 2, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 14: first 1d6 Dexterity damage, then 1d6 Dexterity damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 1d6 }
          - { kind: ability, ability: dex, amount: 1d6, on: fail, later: { after: 1, unit: minute } }
