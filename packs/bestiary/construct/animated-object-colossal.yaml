name: Animated Object, Colossal
type: npc
slug: animated-object-colossal
icon: galleon
description: A ship or a tower, set moving by magic. It does what its animator says and never tires. Its reach is 20 ft.
printed:
  cr: 10
  size: colossal
  creatureType: construct
  alignment: n
  hitDice: [{ count: 32, die: 10 }]
  hp: 256
  initiative: -3
  speed: { land: 10 }
  space: 30
  ac: { total: 11, touch: -1, flatFooted: 11, parts: [{ value: 12, source: natural }] }
  bab: 24
  grapple: 49
  attack: [{ name: slam, bonus: [25], dice: 4d6, flat: 13 }]
  fullAttack: [[{ name: slam, bonus: [25], dice: 4d6, flat: 13 }]]
  saves: { fort: 10, ref: 7, will: 5 }
  abilities: { str: 28, dex: 4, con: null, int: null, wis: 1, cha: 1 }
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
      4d6+13 damage. Only a flexible object, against a foe up to one size larger. It can squeeze at once all the foes
      two sizes smaller that fit beneath it.
    actions:
      - intent: harm
        time: free
        effects: [{ kind: damage, amount: 4d6 + @str * 3 / 2, type: bludgeoning }]
  - slug: trampling
    note: 4d6+13 damage; DC 35. Only with hardness 10 or more, and only foes at least two sizes smaller.
    actions:
      - intent: harm
        time: full-round
        targets: 12
        save: { type: ref, result: half, dc: 26 + @str }
        effects: [{ kind: damage, amount: 4d6 + @str * 3 / 2, type: bludgeoning }]
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium|vs:large|vs:huge]
