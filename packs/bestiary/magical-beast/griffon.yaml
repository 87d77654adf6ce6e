name: Griffon
type: npc
slug: griffon
icon: griffin-symbol
description: An eagle in front and a lion behind, which dives on its prey. A friendly one can be trained to carry a
  rider. It flies with average maneuverability.
printed:
  cr: 4
  size: large
  creatureType: magical-beast
  alignment: n
  languages: Understands Common
  hitDice: [{ count: 7, die: 10 }]
  hp: 59
  initiative: 2
  speed: { land: 30, fly: 80 }
  space: 10
  ac: { total: 17, touch: 11, flatFooted: 15, parts: [{ value: 6, source: natural }] }
  bab: 7
  grapple: 15
  attack: [{ name: bite, bonus: [11], dice: 2d6, flat: 4 }]
  fullAttack:
    - - { name: bite, bonus: [11], dice: 2d6, flat: 4 }
      - { name: claw, count: 2, bonus: [8], dice: 1d4, flat: 2 }
  saves: { fort: 8, ref: 7, will: 5 }
  abilities: { str: 18, dex: 15, con: 16, int: 5, wis: 13, cha: 8 }
  skills: { jump: 8, listen: 6, spot: 10 }
  feats: [Iron Will, Multiattack, Weapon Focus (bite)]
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: pounce, note: A dive counts as a charge. }
  - slug: rake
    note: +8 to hit, 1d6+2 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 3"
        shots: 2
        effects: [{ kind: damage, amount: 1d6 + @str / 2, type: slashing }]
  - scent
