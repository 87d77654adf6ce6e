name: Dire Tiger
type: npc
slug: dire-tiger
icon: tiger-head
description: A three-ton tiger that stalks its meal until its guard drops, then leaps.
printed:
  cr: 8
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 16, die: 8 }]
  hp: 120
  initiative: 2
  speed: { land: 40 }
  space: 10
  ac: { total: 17, touch: 11, flatFooted: 15, parts: [{ value: 6, source: natural }] }
  bab: 12
  grapple: 24
  attack: [{ name: claw, bonus: [20], dice: 2d4, flat: 8 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [20], dice: 2d4, flat: 8 }
      - { name: bite, bonus: [14], dice: 2d6, flat: 4 }
  saves: { fort: 13, ref: 12, will: 11 }
  abilities: { str: 27, dex: 15, con: 17, int: 2, wis: 12, cha: 10 }
  skills: { hide: 7, jump: 14, listen: 6, move-silently: 11, spot: 7, swim: 10 }
  feats:
    - Alertness
    - Improved Natural Attack (claw)
    - Improved Natural Attack (bite)
    - Run
    - Stealthy
    - Weapon Focus (claw)
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: improved-grab, note: With its bite. }
  - slug: rake
    note: +18 to hit, 2d4+4 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 2"
        shots: 2
        effects: [{ kind: damage, amount: 2d4 + @str / 2, type: slashing }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +4 bonus on Hide checks in tall grass or thick undergrowth.
    modifiers: [{ stat: skill.hide, value: 4, type: racial, note: in tall grass or thick undergrowth }]
  - pounce
  - scent
