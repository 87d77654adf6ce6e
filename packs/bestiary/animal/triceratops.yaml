name: Triceratops
type: npc
slug: triceratops
icon: triceratops-head
description: A ten-ton, three-horned grazer. It charges big intruders and walks over small ones. Its reach is 10 ft.
printed:
  cr: 9
  size: huge
  creatureType: animal
  alignment: n
  hitDice: [{ count: 16, die: 8 }]
  hp: 196
  initiative: -1
  speed: { land: 30 }
  space: 15
  ac: { total: 18, touch: 7, flatFooted: 18, parts: [{ value: 11, source: natural }] }
  bab: 12
  grapple: 30
  attack: [{ name: gore, bonus: [20], dice: 2d8, flat: 15 }]
  fullAttack: [[{ name: gore, bonus: [20], dice: 2d8, flat: 15 }]]
  saves: { fort: 19, ref: 9, will: 6 }
  abilities: { str: 30, dex: 9, con: 25, int: 1, wis: 12, cha: 7 }
  skills: { listen: 13, spot: 12 }
  feats: [Alertness, Great Fortitude, Toughness, Toughness, Toughness, Toughness]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: powerful-charge
    note: 4d8+20 damage.
    actions:
      - intent: harm
        time: full-round
        attack: melee
        attackBonus: "@bab + @str"
        effects: [{ kind: damage, amount: 4d8 + 20, type: piercing }]
  - slug: trampling
    note: 2d12+15 damage; DC 28.
    actions:
      - intent: harm
        time: full-round
        targets: 12
        save: { type: ref, result: half, dc: 18 + @str }
        effects: [{ kind: damage, amount: 2d12 + @str * 3 / 2, type: bludgeoning }]
        only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
  - scent
