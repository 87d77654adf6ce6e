name: Bison
type: npc
slug: bison
icon: bison
description: A shaggy grazer weighing a ton, most dangerous when the herd bolts.
printed:
  cr: 2
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 5, die: 8 }]
  hp: 37
  initiative: 0
  speed: { land: 40 }
  space: 10
  ac: { total: 13, touch: 9, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 3
  grapple: 13
  attack: [{ name: gore, bonus: [8], dice: 1d8, flat: 9 }]
  fullAttack: [[{ name: gore, bonus: [8], dice: 1d8, flat: 9 }]]
  saves: { fort: 7, ref: 4, will: 1 }
  abilities: { str: 22, dex: 10, con: 16, int: 2, wis: 11, cha: 4 }
  skills: { listen: 7, spot: 5 }
  feats: [Alertness, Endurance]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Stampede
    type: feat
    slug: stampede
    icon: trample
    kind: special
    description: A frightened herd runs over Large or smaller creatures for 1d12 damage per five bison (Reflex DC 18 half).
    actions:
      - name: 5 bison
        time: full-round
        range: special
        targets: 20
        only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
        intent: harm
        save: { type: ref, result: half, dc: 12 + @str }
        effects: [{ kind: damage, amount: 1d12, type: bludgeoning }]
      - name: 10 bison
        time: full-round
        range: special
        targets: 20
        only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
        intent: harm
        save: { type: ref, result: half, dc: 12 + @str }
        effects: [{ kind: damage, amount: 2d12, type: bludgeoning }]
      - name: 15 bison
        time: full-round
        range: special
        targets: 20
        only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
        intent: harm
        save: { type: ref, result: half, dc: 12 + @str }
        effects: [{ kind: damage, amount: 3d12, type: bludgeoning }]
      - name: 20 bison
        time: full-round
        range: special
        targets: 20
        only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
        intent: harm
        save: { type: ref, result: half, dc: 12 + @str }
        effects: [{ kind: damage, amount: 4d12, type: bludgeoning }]
      - name: 25 bison
        time: full-round
        range: special
        targets: 20
        only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
        intent: harm
        save: { type: ref, result: half, dc: 12 + @str }
        effects: [{ kind: damage, amount: 5d12, type: bludgeoning }]
      - name: 30 bison
        time: full-round
        range: special
        targets: 20
        only: ["!vs:huge", "!vs:gargantuan", "!vs:colossal"]
        intent: harm
        save: { type: ref, result: half, dc: 12 + @str }
        effects: [{ kind: damage, amount: 6d12, type: bludgeoning }]
  - scent
