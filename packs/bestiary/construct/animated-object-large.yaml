name: Animated Object, Large
type: npc
slug: animated-object-large
icon: table
description: A table or a great rug, set moving by magic. It does what its animator says and never tires.
printed:
  cr: 3
  size: large
  creatureType: construct
  alignment: n
  hitDice: [{ count: 4, die: 10 }]
  hp: 52
  initiative: 0
  speed: { land: 20 }
  space: 10
  ac: { total: 14, touch: 9, flatFooted: 14, parts: [{ value: 5, source: natural }] }
  bab: 3
  grapple: 10
  attack: [{ name: slam, bonus: [5], dice: 1d8, flat: 4 }]
  fullAttack: [[{ name: slam, bonus: [5], dice: 1d8, flat: 4 }]]
  saves: { fort: 1, ref: 1, will: -4 }
  abilities: { str: 16, dex: 10, con: null, int: null, wis: 1, cha: 1 }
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
      1d8+4 damage. Only a flexible object, against a foe up to one size larger. It can squeeze at once all the foes two
      sizes smaller that fit beneath it.
    actions:
      - intent: harm
        time: free
        effects: [{ kind: damage, amount: 1d8 + @str * 3 / 2, type: bludgeoning }]
  - slug: trampling
    note: 1d8+4 damage; DC 15. Only with hardness 10 or more, and only foes at least two sizes smaller.
    actions:
      - intent: harm
        time: full-round
        targets: 12
        save: { type: ref, result: half, dc: 12 + @str }
        effects: [{ kind: damage, amount: 1d8 + @str * 3 / 2, type: bludgeoning }]
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small]
