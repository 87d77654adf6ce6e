name: Monstrous Centipede, Large
type: npc
slug: monstrous-centipede-large
icon: centipede
description: A centipede as long as a horse, which sinks its numbing jaws into anything that might be food.
printed:
  cr: 1
  size: large
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 13
  initiative: 2
  speed: { land: 40, climb: 40 }
  space: 10
  ac: { total: 14, touch: 11, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: 7
  attack: [{ name: bite, bonus: [3], dice: 1d8, flat: 1, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [3], dice: 1d8, flat: 1, plus: [poison] }]]
  saves: { fort: 3, ref: 3, will: 1 }
  abilities: { str: 13, dex: 15, con: 10, int: null, wis: 10, cha: 2 }
  skills: { climb: 10, hide: 6, spot: 4 }
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 11: first 1d4 Dexterity damage, then 1d4 Dexterity damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects:
          - { kind: ability, ability: dex, amount: 1d4 }
          - { kind: ability, ability: dex, amount: 1d4, on: fail, later: { after: 1, unit: minute } }
