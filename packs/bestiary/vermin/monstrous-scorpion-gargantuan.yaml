name: Monstrous Scorpion, Gargantuan
type: npc
slug: monstrous-scorpion-gargantuan
icon: scorpion
description: A scorpion the size of a cottage. It charges, grips with its pincers and stings. Its reach is 15 ft.
printed:
  cr: 10
  size: gargantuan
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 20, die: 8 }]
  hp: 150
  initiative: 0
  speed: { land: 50 }
  space: 20
  ac: { total: 24, touch: 6, flatFooted: 24, parts: [{ value: 18, source: natural }] }
  bab: 15
  grapple: 37
  attack: [{ name: claw, bonus: [21], dice: 2d6, flat: 10 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [21], dice: 2d6, flat: 10 }
      - { name: sting, bonus: [16], dice: 2d6, flat: 5, plus: [poison] }
  saves: { fort: 15, ref: 6, will: 6 }
  abilities: { str: 31, dex: 10, con: 16, int: null, wis: 10, cha: 2 }
  skills: { climb: 14, hide: -8, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - { slug: improved-grab, note: With a claw; it can then constrict. }
  - slug: constrict
    note: 2d6+10 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 2d6 + @str, type: bludgeoning }] }]
  - slug: venom
    note: "By sting. DC 23: first 1d8 Constitution damage, then 1d8 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 20 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d8 }
          - { kind: ability, ability: con, amount: 1d8, on: fail, later: { after: 1, unit: minute } }
  - tremorsense
