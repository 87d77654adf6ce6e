name: Giant Bombardier Beetle
type: npc
slug: giant-bombardier-beetle
icon: beetle-shell
description: A six-foot carrion beetle that guards its nest with jets of acid.
printed:
  cr: 2
  size: medium
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 2, die: 8 }]
  hp: 13
  initiative: 0
  speed: { land: 30 }
  space: 5
  ac: { total: 16, touch: 10, flatFooted: 16, parts: [{ value: 6, source: natural }] }
  bab: 1
  grapple: 2
  attack: [{ name: bite, bonus: [2], dice: 1d4, flat: 1 }]
  fullAttack: [[{ name: bite, bonus: [2], dice: 1d4, flat: 1 }]]
  saves: { fort: 5, ref: 0, will: 0 }
  abilities: { str: 13, dex: 10, con: 14, int: null, wis: 10, cha: 9 }
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - name: Acid Spray
    type: feat
    slug: acid-spray
    icon: acid-blob
    kind: special
    description: Once a round, a 10-ft cone deals 1d4+2 acid damage (Fortitude DC 13 negates).
    actions:
      - area: { shape: cone, size: 10 }
        intent: harm
        perRound: true
        traits: [acid]
        save: { type: fort, result: negates, dc: 11 + @con }
        effects: [{ kind: damage, amount: 1d4 + 2, type: acid }]
