name: Elephant
type: npc
slug: elephant
icon: elephant
description: A huge tusked grazer, sometimes ridden, that charges what threatens it. Its reach is 10 ft.
printed:
  cr: 7
  size: huge
  creatureType: animal
  alignment: n
  hitDice: [{ count: 11, die: 8 }]
  hp: 104
  initiative: 0
  speed: { land: 40 }
  space: 15
  ac: { total: 15, touch: 8, flatFooted: 15, parts: [{ value: 7, source: natural }] }
  bab: 8
  grapple: 26
  attack: [{ name: gore, bonus: [16], dice: 2d8, flat: 15 }]
  fullAttack:
    - - { name: slam, bonus: [16], dice: 2d6, flat: 10 }
      - { name: stamp, count: 2, bonus: [11], dice: 2d6, flat: 5 }
    - [{ name: gore, bonus: [16], dice: 2d8, flat: 15 }]
  saves: { fort: 12, ref: 7, will: 6 }
  abilities: { str: 30, dex: 10, con: 21, int: 2, wis: 13, cha: 7 }
  skills: { listen: 12, spot: 10 }
  feats: [Alertness, Endurance, Iron Will, Skill Focus (Listen)]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - slug: trampling
    note: 2d8+15 damage; DC 25.
    actions:
      - intent: harm
        time: full-round
        targets: 12
        save: { type: ref, result: half, dc: 15 + @str }
        effects: [{ kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }]
        only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
  - scent
