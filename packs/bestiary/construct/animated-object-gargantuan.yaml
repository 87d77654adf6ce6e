name: Animated Object, Gargantuan
type: npc
slug: animated-object-gargantuan
icon: catapult
description: A siege engine or a gate, set moving by magic. It does what its animator says and never tires. Its reach is 15 ft.
printed:
  cr: 7
  size: gargantuan
  creatureType: construct
  alignment: n
  hitDice: [{ count: 16, die: 10 }]
  hp: 148
  initiative: -2
  speed: { land: 10 }
  space: 20
  ac: { total: 12, touch: 4, flatFooted: 12, parts: [{ value: 8, source: natural }] }
  bab: 12
  grapple: 31
  attack: [{ name: slam, bonus: [15], dice: 2d8, flat: 10 }]
  fullAttack: [[{ name: slam, bonus: [15], dice: 2d8, flat: 10 }]]
  saves: { fort: 5, ref: 3, will: 0 }
  abilities: { str: 24, dex: 6, con: null, int: null, wis: 1, cha: 1 }
  modifiers: [{ stat: sense.darkvision, value: 60 }, { stat: sense.lowLight }]
items:
  - name: Hardness and Speed
    type: feat
    slug: hardness-and-speed
    icon: sparkles
    kind: special
    description:
      "Set this to the hardness of its material: rope or cloth 0, glass 1, leather 2, wood 5, stone 8, iron 10, mithral 15,
      adamantine 20. Two legs add 10 feet to its speed, more legs 20 and wheels 40. At half speed, a wooden object swims,
      a rope climbs and a sheet flies clumsily."
    toggle: amount
    toggleMax: 20
    modifiers: [{ stat: hardness, value: "@amount" }]
  - name: Blind
    type: feat
    slug: blind
    icon: bestial-fangs
    kind: special
    description:
      If it is like a sheet, it can grapple a foe up to three sizes larger. A win wraps the head, blinding the
      foe until it is pulled off.
    actions: [{ intent: harm, range: touch, effects: [{ kind: lasting, conditions: [blinded] }] }]
  - slug: constrict
    note:
      2d8+10 damage. Only a flexible object, against a foe up to one size larger. It can squeeze at once all the foes
      two sizes smaller that fit beneath it.
    actions:
      - intent: harm
        time: free
        effects: [{ kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }]
  - slug: trampling
    note: 2d8+10 damage; DC 25. Only with hardness 10 or more, and only foes at least two sizes smaller.
    actions:
      - intent: harm
        time: full-round
        targets: 12
        save: { type: ref, result: half, dc: 18 + @str }
        effects: [{ kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }]
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium|vs:large]
