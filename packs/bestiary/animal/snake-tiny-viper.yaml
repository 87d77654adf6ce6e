name: Snake, Tiny Viper
type: npc
slug: snake-tiny-viper
icon: rattlesnake
description: A Tiny venomous snake that strikes once and tries to slip away. Its reach is 0 ft.
printed:
  cr: 0.333
  size: tiny
  creatureType: animal
  alignment: n
  hitDice: [{ count: 0.25, die: 8 }]
  hp: 1
  initiative: 3
  speed: { land: 15, swim: 15, climb: 15 }
  space: 2.5
  ac: { total: 17, touch: 15, flatFooted: 14, parts: [{ value: 2, source: natural }] }
  bab: 0
  grapple: -11
  attack: [{ name: bite, bonus: [5], dice: "1", plus: [poison] }]
  fullAttack: [[{ name: bite, bonus: [5], dice: "1", plus: [poison] }]]
  saves: { fort: 2, ref: 5, will: 1 }
  abilities: { str: 4, dex: 17, con: 11, int: 1, wis: 12, cha: 2 }
  skills: { balance: 11, climb: 11, hide: 15, listen: 6, spot: 6, swim: 5 }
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
