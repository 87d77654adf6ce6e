name: Purple Worm
type: npc
slug: purple-worm
icon: worm-mouth
description: An eighty-foot burrower that rears into a coil, gulping at one end and stinging at the other. Its reach is 15 ft.
printed:
  cr: 12
  size: gargantuan
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 16, die: 10 }]
  hp: 200
  initiative: -2
  speed: { land: 20, swim: 10, burrow: 20 }
  space: 20
  ac: { total: 19, touch: 4, flatFooted: 19, parts: [{ value: 15, source: natural }] }
  bab: 16
  grapple: 40
  attack: [{ name: bite, bonus: [25], dice: 2d8, flat: 12 }]
  fullAttack:
    - - { name: bite, bonus: [25], dice: 2d8, flat: 12 }
      - { name: sting, bonus: [20], dice: 2d6, flat: 6, plus: [poison] }
  saves: { fort: 17, ref: 8, will: 4 }
  abilities: { str: 35, dex: 6, con: 25, int: 1, wis: 8, cha: 8 }
  skills: { listen: 18, swim: 20 }
  feats:
    - Awesome Blow
    - Cleave
    - Improved Bull Rush
    - Power Attack
    - Weapon Focus (bite)
    - Weapon Focus (sting)
  modifiers: [{ stat: sense.tremorsense, value: 60 }]
items:
  - { slug: improved-grab, note: With its bite; it can swallow the next round. }
  - slug: swallow-whole
    note:
      2d8+12 plus 8 acid damage a round. Anything smaller than itself; it holds 2 Large or 8 Medium creatures. Cutting
      out takes 25 damage against AC 17.
    actions:
      - intent: harm
        time: free
        targets: 8
        effects:
          - { kind: damage, amount: 2d8 + @str, type: bludgeoning }
          - { kind: damage, amount: 8, type: acid }
  - slug: venom
    note: "By sting. DC 25: first 1d6 Strength damage, then 2d6 Strength damage."
    actions:
      - rides: hit
        when: [weapon:sting]
        intent: harm
        traits: [poison]
        save: { type: fort, result: negates, dc: 18 + @con }
        effects:
          - { kind: ability, ability: str, amount: 1d6 }
          - { kind: ability, ability: str, amount: 2d6, on: fail, later: { after: 1, unit: minute } }
  - tremorsense
