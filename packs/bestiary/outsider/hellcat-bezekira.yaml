name: Hellcat (Bezekira)
type: npc
slug: hellcat-bezekira
icon: saber-toothed-cat-head
description: A lion-sized devil that cannot be seen in good light, and is only a glowing outline in the dark.
printed:
  cr: 7
  size: large
  creatureType: outsider
  subtypes: [evil, extraplanar, lawful, devil]
  alignment: le
  hitDice: [{ count: 8, die: 8 }]
  hp: 60
  initiative: 9
  speed: { land: 40 }
  space: 10
  ac: { total: 21, touch: 14, flatFooted: 16, parts: [{ value: 7, source: natural }] }
  bab: 8
  grapple: 18
  attack: [{ name: claw, bonus: [13], dice: 1d8, flat: 6 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [13], dice: 1d8, flat: 6 }
      - { name: bite, bonus: [8], dice: 2d8, flat: 3 }
  saves: { fort: 9, ref: 11, will: 8 }
  abilities: { str: 23, dex: 21, con: 17, int: 10, wis: 14, cha: 10 }
  skills: { balance: 16, climb: 17, hide: 13, jump: 21, listen: 17, move-silently: 20, spot: 13, swim: 17 }
  feats: [Dodge, Improved Initiative, Track]
  modifiers:
    - { stat: dr.good, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: resist.fire, value: 10 }
    - { stat: sense.scent }
    - { stat: sr, value: 19 }
items:
  - { slug: telepathy, note: Range 100 feet. }
  - { slug: improved-grab, note: With its bite. }
  - slug: rake
    note: +13 to hit, 1d8+3 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str - 1"
        shots: 2
        effects: [{ kind: damage, amount: 1d8 + @str / 2, type: slashing }]
  - name: Invisible in Light
    type: feat
    slug: invisible-in-light
    icon: sparkles
    kind: special
    description:
      "Wherever a human could see, it is invisible: switch this on. In the dark its outline shows at 30 feet, or
      60 with low-light vision, unless the darkness is magical."
    toggle: switch
    modifiers: [{ stat: condition.invisible, when: [on] }]
  - pounce
  - scent
