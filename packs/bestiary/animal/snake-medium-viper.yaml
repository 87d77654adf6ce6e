name: Snake, Medium Viper
type: npc
slug: snake-medium-viper
icon: rattlesnake
description: A Medium venomous snake that strikes once and tries to slip away.
printed:
  cr: 1
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 9
  initiative: 3
  speed: { land: 20, swim: 20, climb: 20 }
  space: 5
  ac: { total: 16, touch: 13, flatFooted: 13, parts: [{ value: 3, source: natural }] }
  bab: 1
  grapple: 0
  attack: [{ name: bite, bonus: [4], dice: 1d4, flat: -1, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d4, flat: -1, plus: [poison] }]]
  saves: { fort: 3, ref: 6, will: 1 }
  abilities: { str: 8, dex: 17, con: 11, int: 1, wis: 12, cha: 2 }
  skills: { balance: 11, climb: 11, hide: 12, listen: 5, spot: 5, swim: 7 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.scent }]
items:
  - slug: venom
    note: "By bite. DC 11: first 1d6 Constitution damage, then 1d6 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d6 }
          - { kind: ability, ability: con, amount: 1d6, on: fail, later: { after: 1, unit: minute } }
  - scent
