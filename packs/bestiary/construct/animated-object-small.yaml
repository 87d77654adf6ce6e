name: Animated Object, Small
type: npc
slug: animated-object-small
icon: wooden-chair
description: A chair or a stool, set moving by magic. It does what its animator says and never tires.
printed:
  cr: 1
  size: small
  creatureType: construct
  alignment: n
  hitDice: [{ count: 1, die: 10 }]
  hp: 15
  initiative: 1
  speed: { land: 30 }
  space: 5
  ac: { total: 14, touch: 12, flatFooted: 13, parts: [{ value: 2, source: natural }] }
  bab: 0
  grapple: -4
  attack: [{ name: slam, bonus: [1], dice: 1d4 }]
  fullAttack: [[{ name: slam, bonus: [1], dice: 1d4 }]]
  saves: { fort: 0, ref: 1, will: -5 }
  abilities: { str: 10, dex: 12, con: null, int: null, wis: 1, cha: 1 }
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
    note: 1d4 damage. Only a flexible object, against a foe up to one size larger.
    actions: [{ intent: harm, time: free, effects: [{ kind: damage, amount: 1d4, type: bludgeoning }] }]
