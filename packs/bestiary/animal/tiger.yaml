name: Tiger
type: npc
slug: tiger
icon: tiger
description: A solitary striped cat nine feet long, which kills from ambush.
printed:
  cr: 4
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 6, die: 8 }]
  hp: 45
  initiative: 2
  speed: { land: 40 }
  space: 10
  ac: { total: 14, touch: 11, flatFooted: 12, parts: [{ value: 3, source: natural }] }
  bab: 4
  grapple: 14
  attack: [{ name: claw, bonus: [9], dice: 1d8, flat: 6 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [9], dice: 1d8, flat: 6 }
      - { name: bite, bonus: [4], dice: 2d6, flat: 3 }
  saves: { fort: 8, ref: 7, will: 3 }
  abilities: { str: 23, dex: 15, con: 17, int: 2, wis: 12, cha: 6 }
  skills: { balance: 6, hide: 3, listen: 3, move-silently: 9, spot: 3, swim: 11 }
  feats: [Alertness, Improved Natural Attack (bite), Improved Natural Attack (claw)]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: improved-grab, note: With a claw or its bite; it can then rake. }
  - slug: rake
    note: +9 to hit, 1d8+3 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 1"
        shots: 2
        effects: [{ kind: damage, amount: 1d8 + @str / 2, type: slashing }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +4 on Hide checks in tall grass or thick brush.
    modifiers: [{ stat: skill.hide, value: 4, type: racial, note: in tall grass or thick brush }]
  - pounce
  - scent
