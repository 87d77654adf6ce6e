name: Snake, Small Viper
type: npc
slug: snake-small-viper
icon: rattlesnake
description: A Small venomous snake that strikes once and tries to slip away.
printed:
  cr: 0.5
  size: small
  creatureType: animal
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 4
  initiative: 3
  speed: { land: 20, swim: 20, climb: 20 }
  space: 5
  ac: { total: 17, touch: 14, flatFooted: 14, parts: [{ value: 3, source: natural }] }
  bab: 0
  grapple: -6
  attack: [{ name: bite, bonus: [4], dice: 1d2, flat: -2, plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [4], dice: 1d2, flat: -2, plus: [poison] }]]
  saves: { fort: 2, ref: 5, will: 1 }
  abilities: { str: 6, dex: 17, con: 11, int: 1, wis: 12, cha: 2 }
  skills: { balance: 11, climb: 11, hide: 11, listen: 7, spot: 7, swim: 6 }
  feats: [Weapon Finesse]
  modifiers: [{ stat: sense.scent }]
items:
  - slug: venom
    note: "By bite. DC 10: first 1d6 Constitution damage, then 1d6 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 10 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d6 }
          - { kind: ability, ability: con, amount: 1d6, on: fail, later: { after: 1, unit: minute } }
  - scent
