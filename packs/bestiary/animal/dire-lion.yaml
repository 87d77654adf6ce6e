name: Dire Lion
type: npc
slug: dire-lion
icon: lion
description: A patient, 15-foot lion that springs on prey larger than itself.
printed:
  cr: 5
  size: large
  creatureType: animal
  alignment: n
  hitDice: [{ count: 8, die: 8 }]
  hp: 60
  initiative: 2
  speed: { land: 40 }
  space: 10
  ac: { total: 15, touch: 11, flatFooted: 13, parts: [{ value: 4, source: natural }] }
  bab: 6
  grapple: 17
  attack: [{ name: claw, bonus: [13], dice: 1d6, flat: 7 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [13], dice: 1d6, flat: 7 }
      - { name: bite, bonus: [7], dice: 1d8, flat: 3 }
  saves: { fort: 9, ref: 8, will: 7 }
  abilities: { str: 25, dex: 15, con: 17, int: 2, wis: 12, cha: 10 }
  skills: { hide: 2, listen: 7, move-silently: 5, spot: 7 }
  feats: [Alertness, Run, Weapon Focus (claw)]
  modifiers: [{ stat: sense.lowLight }, { stat: sense.scent }]
items:
  - { slug: improved-grab, note: With its bite. }
  - slug: rake
    note: +12 to hit, 1d6+3 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 1"
        shots: 2
        effects: [{ kind: damage, amount: 1d6 + @str / 2, type: slashing }]
  - name: Camouflage
    type: feat
    slug: camouflage
    icon: hidden
    kind: special
    description: It has a further +4 bonus on Hide checks in tall grass or thick undergrowth.
    modifiers: [{ stat: skill.hide, value: 4, type: racial, note: in tall grass or thick undergrowth }]
  - pounce
  - scent
