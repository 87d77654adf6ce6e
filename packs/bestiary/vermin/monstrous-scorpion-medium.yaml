name: Monstrous Scorpion, Medium
type: npc
slug: monstrous-scorpion-medium
icon: scorpion
description: A scorpion the size of a person. It charges, grips with its pincers and stings.
printed:
  cr: 1
  size: medium
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 13
  initiative: 0
  speed: { land: 40 }
  space: 5
  ac: { total: 14, touch: 10, flatFooted: 14, parts: [{ value: 4, source: natural }] }
  bab: 1
  grapple: 2
  attack: [{ name: claw, bonus: [2], dice: 1d4, flat: 1 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [2], dice: 1d4, flat: 1 }
      - { name: sting, bonus: [-3], dice: 1d4, plus: [poison] }
  saves: { fort: 5, ref: 0, will: 0 }
  abilities: { str: 13, dex: 10, con: 14, int: null, wis: 10, cha: 2 }
  skills: { climb: 5, hide: 4, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - { slug: improved-grab, note: With a claw; it can then constrict. }
  - slug: constrict
    note: 1d4+1 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 1d4 + @str, type: bludgeoning }] }]
  - slug: venom
    note: "By sting. DC 13: first 1d3 Constitution damage, then 1d3 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d3 }
          - { kind: ability, ability: con, amount: 1d3, on: fail, later: { after: 1, unit: minute } }
  - tremorsense
