name: Giant Stag Beetle
type: npc
slug: giant-stag-beetle
icon: scarab-beetle
description: A ten-foot beetle with antlered jaws, able to eat a farm bare.
printed:
  cr: 4
  size: large
  creatureType: vermin
  alignment: n
  hitDice: [{ count: 7, die: 8 }]
  hp: 52
  initiative: 0
  speed: { land: 20 }
  space: 10
  ac: { total: 19, touch: 9, flatFooted: 19, parts: [{ value: 10, source: natural }] }
  bab: 5
  grapple: 15
  attack: [{ name: bite, bonus: [10], dice: 4d6, flat: 9 }]
  fullAttack: [[{ name: bite, bonus: [10], dice: 4d6, flat: 9 }]]
  saves: { fort: 8, ref: 2, will: 2 }
  abilities: { str: 23, dex: 10, con: 17, int: null, wis: 10, cha: 9 }
  modifiers: [{ stat: sense.darkvision, value: 60 }]
items:
  - slug: trampling
    note: 2d8+3 damage; DC 19.
    actions:
      - intent: harm
        time: full-round
        targets: 12
        save: { type: ref, result: half, dc: 13 + @str }
        effects: [{ kind: damage, amount: 2d8 + @str / 2, type: bludgeoning }]
        only: ["!vs:large", "!vs:huge", "!vs:gargantuan", "!vs:colossal"]
