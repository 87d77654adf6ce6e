name: Animated Object, Huge
type: npc
slug: animated-object-huge
icon: old-wagon
description: A wagon or a big statue, set moving by magic. It does what its animator says and never tires. Its reach is 10 ft.
printed:
  cr: 5
  size: huge
  creatureType: construct
  alignment: n
  hitDice: [{ count: 8, die: 10 }]
  hp: 84
  initiative: -1
  speed: { land: 20 }
  space: 15
  ac: { total: 13, touch: 7, flatFooted: 13, parts: [{ value: 6, source: natural }] }
  bab: 6
  grapple: 19
  attack: [{ name: slam, bonus: [9], dice: 2d6, flat: 7 }]
  fullAttack: [[{ name: slam, bonus: [9], dice: 2d6, flat: 7 }]]
  saves: { fort: 2, ref: 1, will: -3 }
  abilities: { str: 20, dex: 8, con: null, int: null, wis: 1, cha: 1 }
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
      2d6+7 damage. Only a flexible object, against a foe up to one size larger. It can squeeze at once all the foes two
      sizes smaller that fit beneath it.
    actions:
      - intent: harm
        time: free
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
  - slug: trampling
    note: 2d6+7 damage; DC 19. Only with hardness 10 or more, and only foes at least two sizes smaller.
    actions:
      - intent: harm
        time: full-round
        targets: 12
        save: { type: ref, result: half, dc: 14 + @str }
        effects: [{ kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }]
        only: [vs:fine|vs:diminutive|vs:tiny|vs:small|vs:medium]
