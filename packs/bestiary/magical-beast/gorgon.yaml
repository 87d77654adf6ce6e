name: Gorgon
type: npc
slug: gorgon
icon: charging-bull
description: An untamable bull plated in metal scales, which charges on sight and snorts petrifying fumes.
printed:
  cr: 8
  size: large
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 8, die: 10 }]
  hp: 85
  initiative: 4
  speed: { land: 30 }
  space: 10
  ac: { total: 20, touch: 9, flatFooted: 20, parts: [{ value: 11, source: natural }] }
  bab: 8
  grapple: 17
  attack: [{ name: gore, bonus: [12], dice: 1d8, flat: 7 }]
  fullAttack: [[{ name: gore, bonus: [12], dice: 1d8, flat: 7 }]]
  saves: { fort: 11, ref: 6, will: 5 }
  abilities: { str: 21, dex: 10, con: 21, int: 2, wis: 12, cha: 9 }
  skills: { listen: 9, spot: 8 }
  feats: [Alertness, Improved Initiative, Iron Will]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description: Every 1d4 rounds, five times a day, a 60-foot cone turns creatures to stone for good (Fortitude DC 19 negates).
    actions:
      - intent: harm
        area: { shape: cone, size: 60 }
        save: { type: fort, result: negates, dc: 14 + @con }
        traits: [breath, petrification]
        cost: { by: uses }
        effects: [{ kind: lasting, conditions: [petrified] }]
    uses: 5
  - slug: trampling
    note: 1d8+7 damage; DC 19.
    actions:
      - intent: harm
        time: full-round
        targets: 12
        save: { type: ref, result: half, dc: 14 + @str }
        effects: [{ kind: damage, amount: 1d8 + @str * 3 / 2, type: bludgeoning }]
        only: ["!vs:large", "!vs:huge", "!vs:gargantuan", "!vs:colossal"]
  - scent
