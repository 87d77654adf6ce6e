name: Monstrous Scorpion, Small
type: npc
slug: monstrous-scorpion-small
icon: scorpion
description: A scorpion the size of a dog. It charges, grips with its pincers and stings.
printed:
  cr: 0.5
  size: small
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 1, die: 8 }]
  hp: 6
  initiative: 0
  speed: { land: 30 }
  space: 5
  ac: { total: 14, touch: 11, flatFooted: 14, parts: [{ value: 3, source: natural }] }
  bab: 0
  grapple: -4
  attack: [{ name: claw, bonus: [1], dice: 1d3, flat: -1 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [1], dice: 1d3, flat: -1 }
      - { name: sting, bonus: [-4], dice: 1d3, flat: -1, plus: [poison] }
  saves: { fort: 4, ref: 0, will: 0 }
  abilities: { str: 9, dex: 10, con: 14, int: null, wis: 10, cha: 2 }
  skills: { climb: 3, hide: 8, spot: 4 }
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - { slug: improved-grab, note: With a claw; it can then constrict. }
  - slug: constrict
    note: 1d3-1 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 1d3 - 1, type: bludgeoning }] }]
  - slug: venom
    note: "By sting. DC 12: first 1d2 Constitution damage, then 1d2 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 10 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1d2 }
          - { kind: ability, ability: con, amount: 1d2, on: fail, later: { after: 1, unit: minute } }
  - tremorsense
