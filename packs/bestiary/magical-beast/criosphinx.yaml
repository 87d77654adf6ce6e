name: Criosphinx
type: npc
slug: criosphinx
icon: ram-profile
description: "A winged lion with a ram's head and simple tactics: pounce, butt and claw. It flies with poor maneuverability."
printed:
  cr: 7
  size: large
  creatureType: magical-beast
  alignment: n
  languages: Common, Draconic, Sphinx
  hitDice: [{ count: 10, die: 10 }]
  hp: 85
  initiative: 0
  speed: { land: 30, fly: 60 }
  space: 10
  ac: { total: 20, touch: 9, flatFooted: 20, parts: [{ value: 11, source: natural }] }
  bab: 10
  grapple: 20
  attack: [{ name: gore, bonus: [15], dice: 2d6, flat: 6 }]
  fullAttack:
    - - { name: gore, bonus: [15], dice: 2d6, flat: 6 }
      - { name: claw, count: 2, bonus: [10], dice: 1d6, flat: 3 }
  saves: { fort: 10, ref: 7, will: 3 }
  abilities: { str: 23, dex: 10, con: 17, int: 10, wis: 11, cha: 11 }
  skills: { intimidate: 8, listen: 11, spot: 1 }
  feats: [Alertness, Cleave, Flyby Attack, Power Attack]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
items:
  - slug: rake
    note: +15 to hit, 1d6+3 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 1"
        shots: 2
        effects: [{ kind: damage, amount: 1d6 + @str / 2, type: slashing }]
  - pounce
