name: Monstrous Scorpion, Colossal
type: npc
slug: monstrous-scorpion-colossal
icon: scorpion
description: A scorpion the size of a barn. It charges, grips with its pincers and stings. Its reach is 30 ft.
printed:
  cr: 12
  size: colossal
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 40, die: 8 }]
  hp: 300
  initiative: -1
  speed: { land: 50 }
  space: 40
  ac: { total: 26, touch: 1, flatFooted: 26, parts: [{ value: 25, source: natural }] }
  bab: 30
  grapple: 58
  attack: [{ name: claw, bonus: [34], dice: 2d8, flat: 12 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [34], dice: 2d8, flat: 12 }
      - { name: sting, bonus: [29], dice: 2d8, flat: 6, plus: [poison] }
  saves: { fort: 25, ref: 12, will: 13 }
  abilities: { str: 35, dex: 8, con: 16, int: null, wis: 10, cha: 2 }
  skills: { climb: 16, hide: -12, spot: 4 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - { slug: improved-grab, note: With a claw; it can then constrict. }
  - slug: constrict
    note: 2d8+12 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 2d8 + @str, type: bludgeoning }] }]
  - slug: venom
    note: "By sting. DC 33: first 1d10 Constitution damage, then 1d10 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 30 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d10 }
          - { kind: ability, ability: con, amount: 1d10, on: fail, later: { after: 1, unit: minute } }
  - tremorsense
