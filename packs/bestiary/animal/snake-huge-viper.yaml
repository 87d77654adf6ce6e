name: Snake, Huge Viper
type: npc
slug: snake-huge-viper
icon: rattlesnake
description: A Huge venomous snake that strikes once and tries to slip away. Its reach is 10 ft.
printed:
  cr: 3
  size: huge
  creatureType: animal
  alignment: n
  hitDice: [{ count: 6, die: 8 }]
  hp: 33
  initiative: 6
  speed: { land: 20, swim: 20, climb: 20 }
  space: 15
  ac: { total: 15, touch: 10, flatFooted: 15, parts: [{ value: 5, source: natural }] }
  bab: 4
  grapple: 15
  attack: [{ name: bite, bonus: [6], dice: 1d6, flat: 4, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [6], dice: 1d6, flat: 4, plus: [poison] }]]
  saves: { fort: 6, ref: 7, will: 3 }
  abilities: { str: 16, dex: 15, con: 13, int: 1, wis: 12, cha: 2 }
  skills: { balance: 10, climb: 11, hide: 3, listen: 7, spot: 7, swim: 11 }
  feats: [Improved Initiative, Run, Weapon Focus (bite)]
  modifiers: [{ stat: sense.scent }]
items:
  - slug: venom
    note: "By bite. DC 14: first 1d6 Constitution damage, then 1d6 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 13 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d6 }
          - { kind: ability, ability: con, amount: 1d6, on: fail, later: { after: 1, unit: minute } }
  - scent
