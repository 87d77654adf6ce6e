name: Monstrous Scorpion, Tiny
type: npc
slug: monstrous-scorpion-tiny
icon: scorpion
description: A scorpion the size of a cat. It charges, grips with its pincers and stings. Its reach is 0 ft.
printed:
  cr: 0.25
  size: tiny
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 0.5, die: 8 }]
  hp: 4
  initiative: 0
  speed: { land: 20 }
  space: 2.5
  ac: { total: 14, touch: 12, flatFooted: 14, parts: [{ value: 2, source: natural }] }
  bab: 0
  grapple: -8
  attack: [{ name: claw, bonus: [2], dice: 1d2, flat: -4 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [2], dice: 1d2, flat: -4 }
      - { name: sting, bonus: [-3], dice: 1d2, flat: -4, plus: [poison] }
  saves: { fort: 4, ref: 0, will: 0 }
  abilities: { str: 3, dex: 10, con: 14, int: null, wis: 10, cha: 2 }
  skills: { climb: 0, hide: 12, spot: 4 }
  bonusFeats: [Weapon Finesse]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.tremorsense, value: 60 }]
items:
  - { slug: improved-grab, note: With a claw; it can then constrict. }
  - slug: constrict
    note: 1 damage.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 1, type: bludgeoning }] }]
  - slug: venom
    note: "By sting. DC 12: first 1 Constitution damage, then 1 Constitution damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 10 + @con }
        effects:
          - { kind: ability, ability: con, amount: 1 }
          - { kind: ability, ability: con, amount: 1, on: fail, later: { after: 1, unit: minute } }
  - tremorsense
