name: Athach
type: npc
slug: athach
icon: ogre
description: A lumpen, tusked brute 18 feet tall, with a third arm on its chest. It charges and flails at whatever hurts
  it most. Its reach is 15 ft.
printed:
  cr: 8
  size: huge
  creatureType: aberration
  alignment: ce
  languages: Giant
  hitDice: [{ count: 14, die: 8 }]
  hp: 133
  initiative: 1
  speed: { land: 35, base: 50 }
  space: 15
  ac:
    total: 20
    touch: 9
    flatFooted: 19
    parts: [{ value: 3, source: hide armor }, { value: 8, source: natural }]
  bab: 10
  grapple: 26
  attack:
    - { name: morningstar, bonus: [16], dice: 3d6, flat: 8 }
    - { name: rock, bonus: [9], ranged: true, dice: 2d6, flat: 8 }
  fullAttack:
    - - { name: morningstar, bonus: [12, 7], dice: 3d6, flat: 8 }
      - { name: morningstar, count: 2, bonus: [12], dice: 3d6, flat: 4 }
      - { name: bite, bonus: [12], dice: 2d8, flat: 4, plus: [poison] }
    - - { name: rock, bonus: [5], ranged: true, dice: 2d6, flat: 8 }
      - { name: rock, count: 2, bonus: [5], ranged: true, dice: 2d6, flat: 4 }
  saves: { fort: 9, ref: 5, will: 10 }
  abilities: { str: 26, dex: 13, con: 21, int: 7, wis: 12, cha: 6 }
  skills: { climb: 9, jump: 18, listen: 7, spot: 7 }
  feats: [Alertness, Cleave, Multiweapon Fighting, Power Attack, Weapon Focus (bite)]
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: venom
    note: "By bite. DC 22: first 1d6 Strength damage, then 2d6 Strength damage."
    actions:
      - rides: hit
        when: [weapon:bite]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 17 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d6 }
          - { kind: ability, ability: str, amount: 2d6, on: fail, later: { after: 1, unit: minute } }
