name: Monstrous Scorpion, Huge
type: npc
slug: monstrous-scorpion-huge
icon: scorpion
description: A scorpion the size of a wagon. It charges, grips with its pincers and stings. Its reach is 10 ft.
printed:
  cr: 7
  size: huge
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 10, die: 8 }]
  hp: 75
  initiative: 0
  speed: { land: 50 }
  space: 15
  ac: { total: 20, touch: 8, flatFooted: 20, parts: [{ value: 12, source: natural }] }
  bab: 7
  grapple: 21
  attack: [{ name: claw, bonus: [11], dice: 1d8, flat: 6 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [11], dice: 1d8, flat: 6 }
      - { name: sting, bonus: [6], dice: 2d4, flat: 3, plus: [poison] }
  saves: { fort: 10, ref: 3, will: 3 }
  abilities: { str: 23, dex: 10, con: 16, int: null, wis: 10, cha: 2 }
  skills: { climb: 10, hide: -4, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - { slug: improved-grab, note: With a claw; it can then constrict. }
  - slug: constrict
    note: 1d8+6 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 1d8 + @str, type: bludgeoning }] }]
  - slug: venom
    note: "By sting. DC 18: first 1d6 Constitution damage, then 1d6 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 15 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d6 }
          - { kind: ability, ability: con, amount: 1d6, on: fail, later: { after: 1, unit: minute } }
  - tremorsense
