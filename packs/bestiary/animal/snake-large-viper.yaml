name: Snake, Large Viper
type: npc
slug: snake-large-viper
icon: rattlesnake
description: A Large venomous snake that strikes once and tries to slip away.
printed:
  cr: 2
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 13
  initiative: 7
  speed: { land: 20, swim: 20, climb: 20 }
  space: 10
  ac: { total: 15, touch: 12, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 2
  grapple: 6
  attack: [{ name: bite, bonus: [4], dice: 1d4, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d4, plus: [poison] }]]
  saves: { fort: 3, ref: 6, will: 2 }
  abilities: { str: 10, dex: 17, con: 11, int: 1, wis: 12, cha: 2 }
  skills: { balance: 11, climb: 11, hide: 8, listen: 5, spot: 6, swim: 8 }
  feats: [Improved Initiative, Weapon Finesse]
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
