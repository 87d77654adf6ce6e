name: Lion
type: npc
slug: lion
icon: lion
description: A great tawny cat that hunts the grasslands in prides.
printed:
  cr: 3
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 5, die: 8 }]
  hp: 32
  initiative: 3
  speed: { land: 40 }
  space: 10
  ac: { total: 15, touch: 12, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 3
  grapple: 12
  attack: [{ name: claw, bonus: [7], dice: 1d4, flat: 5 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [7], dice: 1d4, flat: 5 }
      - { name: bite, bonus: [2], dice: 1d8, flat: 2 }
  saves: { fort: 6, ref: 7, will: 2 }
  abilities: { str: 21, dex: 17, con: 15, int: 2, wis: 12, cha: 6 }
  skills: { balance: 7, hide: 3, listen: 5, move-silently: 11, spot: 5 }
  feats: [Alertness, Run]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: improved-grab, note: With its bite; it can then rake. }
  - slug: rake
    note: +7 to hit, 1d4+2 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 1"
        shots: 2
        effects: [{ kind: damage, amount: 1d4 + @str / 2, type: slashing }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +8 on Hide checks in tall grass or thick brush.
    modifiers: [{ stat: skill.hide, value: 8, type: racial, note: in tall grass or thick brush }]
  - pounce
  - scent
