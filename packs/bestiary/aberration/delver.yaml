name: Delver
type: npc
slug: delver
icon: earth-worm
description: A slab-shaped tunneler 15 feet long that melts its way through rock. It fights from its tunnel, with its
  flanks covered. Its reach is 10 ft.
printed:
  cr: 9
  size: huge
  creatureType: aberration
  alignment: n
  languages: Terran, Undercommon
  hitDice: [{ count: 15, die: 8 }]
  hp: 145
  initiative: 5
  speed: { land: 30, burrow: 10 }
  space: 15
  ac: { total: 24, touch: 9, flatFooted: 23, parts: [{ value: 15, source: natural }] }
  bab: 11
  grapple: 27
  attack: [{ name: slam, bonus: [17], dice: 1d6, flat: 8, extra: [{ amount: 2d6, type: acid }] }]
  fullAttack:
    - [{ name: slam, count: 2, bonus: [17], dice: 1d6, flat: 8, extra: [{ amount: 2d6, type: acid }] }]
  saves: { fort: 12, ref: 6, will: 11 }
  abilities: { str: 27, dex: 13, con: 21, int: 14, wis: 14, cha: 12 }
  skills:
    knowledge-dungeoneering: 14
    knowledge-nature: 4
    listen: 20
    move-silently: 17
    spot: 20
    survival: 14
  feats: [Alertness, Blind-Fight, Great Fortitude, Improved Initiative, Power Attack, Toughness]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.acid }
    - { stat: sense.tremorsense, value: 60 }
items:
  - name: Corrosive Slime
    type: feat
    slug: corrosive-slime
    icon: acid-blob
    kind: special
    description:
      Its touch deals 2d6 acid damage to flesh, 4d8 to metal and 8d10 to stone. A slam leaves slime that deals
      2d6 more in each of the next 2 rounds, unless a quart of water or vinegar washes it off. A DC 22 Reflex save keeps
      the victim's armor and clothes from dissolving. The same save protects a weapon that hits it, or spares a creature
      that hits with a natural weapon. For a construct that hits it, use the action for what it is made of.
    actions:
      - intent: harm
        traits: [acid]
        rides: hit
        when: [weapon:slam]
        effects: [{ kind: damage, amount: 2d6, type: acid, later: { after: 1, unit: round, times: 2 } }]
      - intent: harm
        name: Dissolve gear
        time: free
        range: touch
        partial: true
        save: { type: ref, result: negates, dc: 17 + @con }
      - intent: harm
        name: Struck by flesh
        time: free
        range: touch
        save: { type: ref, result: negates, dc: 17 + @con }
        traits: [acid]
        effects: [{ kind: damage, amount: 2d6, type: acid }]
      - intent: harm
        name: Struck by metal
        time: free
        range: touch
        save: { type: ref, result: negates, dc: 17 + @con }
        traits: [acid]
        effects: [{ kind: damage, amount: 4d8, type: acid }]
      - intent: harm
        name: Struck by stone
        time: free
        range: touch
        save: { type: ref, result: negates, dc: 17 + @con }
        traits: [acid]
        effects: [{ kind: damage, amount: 8d10, type: acid }]
      - rides: struck
        when: [melee, natural|unarmed, "!vs:construct", "!vs:earth|!vs:elemental"]
        intent: harm
        save: { type: ref, result: negates, dc: 17 + @con }
        traits: [acid]
        effects: [{ kind: damage, amount: 2d6, type: acid }]
      - rides: struck
        when: [melee, natural|unarmed, vs:earth, vs:elemental]
        intent: harm
        save: { type: ref, result: negates, dc: 17 + @con }
        traits: [acid]
        effects: [{ kind: damage, amount: 8d10, type: acid }]
      - name: Slime dissolves the weapon
        rides: struck
        when: [melee, manufactured]
        intent: harm
        partial: true
        save: { type: ref, result: negates, dc: 17 + @con }
  - name: Stone Shape
    type: feat
    slug: stone-shape
    icon: sparkles
    kind: special
    description: Once every 10 minutes it softens and molds up to 25 cubic feet of stone.
    grants: [{ spell: stone-shape, casterLevel: 15, innate: true, note: once every 10 minutes }]
  - tremorsense
