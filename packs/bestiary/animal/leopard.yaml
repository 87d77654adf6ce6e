name: Leopard
type: npc
slug: leopard
icon: feline
description: A night-hunting cat that drops from cover. It also serves for a jaguar, panther or cougar.
printed:
  cr: 2
  size: medium
  creatureType: animal
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 19
  initiative: 4
  speed: { land: 40, climb: 20 }
  space: 5
  ac: { total: 15, touch: 14, flatFooted: 11, parts: [{ value: 1, source: natural }] }
  bab: 2
  grapple: 5
  attack: [{ name: bite, bonus: [6], dice: 1d6, flat: 3 }]
  fullAttack:
    - - { name: bite, bonus: [6], dice: 1d6, flat: 3 }
      - { name: claw, count: 2, bonus: [1], dice: 1d3, flat: 1 }
  saves: { fort: 5, ref: 7, will: 2 }
  abilities: { str: 16, dex: 19, con: 15, int: 2, wis: 12, cha: 6 }
  skills: { balance: 12, climb: 11, hide: 8, jump: 11, listen: 6, move-silently: 8, spot: 6 }
  feats: [Alertness, Weapon Finesse]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: improved-grab, note: With its bite; it can then rake. }
  - slug: rake
    note: +6 to hit, 1d3+1 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str + 1"
        shots: 2
        effects: [{ kind: damage, amount: 1d3 + @str / 2, type: slashing }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +4 on Hide checks in tall grass or thick brush.
    modifiers: [{ stat: skill.hide, value: 4, type: racial, note: in tall grass or thick brush }]
  - pounce
  - scent
