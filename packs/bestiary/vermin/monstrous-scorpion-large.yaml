name: Monstrous Scorpion, Large
type: npc
slug: monstrous-scorpion-large
icon: scorpion
description: A scorpion the size of a horse. It charges, grips with its pincers and stings.
printed:
  cr: 3
  size: large
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 5, die: 8 }]
  hp: 32
  initiative: 0
  speed: { land: 50 }
  space: 10
  ac: { total: 16, touch: 9, flatFooted: 16, parts: [{ value: 7, source: natural }] }
  bab: 3
  grapple: 11
  attack: [{ name: claw, bonus: [6], dice: 1d6, flat: 4 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [6], dice: 1d6, flat: 4 }
      - { name: sting, bonus: [1], dice: 1d6, flat: 2, plus: [poison] }
  saves: { fort: 6, ref: 1, will: 1 }
  abilities: { str: 19, dex: 10, con: 14, int: null, wis: 10, cha: 2 }
  skills: { climb: 8, hide: 0, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - { slug: improved-grab, note: With a claw; it can then constrict. }
  - slug: constrict
    note: 1d6+4 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 1d6 + @str, type: bludgeoning }] }]
  - slug: venom
    note: "By sting. DC 14: first 1d4 Constitution damage, then 1d4 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 12 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d4 }
          - { kind: ability, ability: con, amount: 1d4, on: fail, later: { after: 1, unit: minute } }
  - tremorsense
