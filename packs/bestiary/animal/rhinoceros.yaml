name: Rhinoceros
type: npc
slug: rhinoceros
icon: rhinoceros-horn
description: Three tons of thick hide and bad temper behind a horn.
printed:
  cr: 4
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 8, die: 8 }]
  hp: 76
  initiative: 0
  speed: { land: 30 }
  space: 10
  ac: { total: 16, touch: 9, flatFooted: 16, parts: [{ value: 7, source: natural }] }
  bab: 6
  grapple: 18
  attack: [{ name: gore, bonus: [13], dice: 2d6, flat: 12 }]
  fullAttack: [[{ name: gore, bonus: [13], dice: 2d6, flat: 12 }]]
  saves: { fort: 11, ref: 6, will: 3 }
  abilities: { str: 26, dex: 10, con: 21, int: 2, wis: 13, cha: 2 }
  skills: { listen: 14, spot: 3 }
  feats: [Alertness, Endurance, Improved Natural Attack (gore)]
  modifiers: [{ stat: sense.lowLight }]
items:
  - slug: powerful-charge
    note: 4d6+24 damage.
    actions:
      - intent: harm
        time: full-round
        attack: melee
        attackBonus: "@bab + @str + 1"
        effects: [{ kind: damage, amount: 4d6 + 24, type: piercing }]
