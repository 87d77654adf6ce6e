name: Monstrous Centipede, Medium
type: npc
slug: monstrous-centipede-medium
icon: centipede
description: A centipede as long as a person, which sinks its numbing jaws into anything that might be food.
printed:
  cr: 0.5
  size: medium
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 4
  initiative: 2
  speed: { land: 40, climb: 40 }
  space: 5
  ac: { total: 14, touch: 12, flatFooted: 12, parts: [{ value: 2, source: natural }] }
  bab: 0
  grapple: -1
  attack: [{ name: bite, bonus: [2], dice: 1d6, flat: -1, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [2], dice: 1d6, flat: -1, plus: [poison] }]]
  saves: { fort: 2, ref: 2, will: 0 }
  abilities: { str: 9, dex: 15, con: 10, int: null, wis: 10, cha: 2 }
  skills: { climb: 10, hide: 10, spot: 4 }
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 10: first 1d3 Dexterity damage, then 1d3 Dexterity damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 10 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 1d3 }
          - { kind: ability, ability: dex, amount: 1d3, on: fail, later: { after: 1, unit: minute } }
