name: Thoqqua
type: npc
slug: thoqqua
icon: earth-worm
description: A short-tempered, white-hot worm that melts its way through rock and springs out like a spear. Its leap
  counts as a charge, with no run-up.
printed:
  cr: 2
  size: medium
  creatureType: elemental
  subtypes: [earth, extraplanar, fire]
  alignment: n
  hitDice: [{ count: 3, die: 8 }]
  hp: 16
  initiative: 1
  speed: { land: 30, burrow: 20 }
  space: 5
  ac: { total: 18, touch: 11, flatFooted: 17, parts: [{ value: 7, source: natural }] }
  bab: 2
  grapple: 4
  attack: [{ name: slam, bonus: [4], dice: 1d6, flat: 3, extra: [{ amount: 2d6, type: fire }] }]
  fullAttack: [[{ name: slam, bonus: [4], dice: 1d6, flat: 3, extra: [{ amount: 2d6, type: fire }] }]]
  saves: { fort: 4, ref: 2, will: 2 }
  abilities: { str: 15, dex: 13, con: 13, int: 6, wis: 12, cha: 10 }
  skills: { listen: 5, move-silently: 3, survival: 3 }
  feats: [Alertness, Track]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.fire }
    - { stat: sense.tremorsense, value: 60 }
    - { stat: vulnerable.cold }
items:
  - name: Heat
    type: feat
    slug: heat
    icon: heat-haze
    kind: special
    description: Touching it deals 2d6 fire damage, which its slam includes.
    actions:
      - time: free
        range: touch
        intent: harm
        traits: [fire]
        effects: [{ kind: damage, amount: 2d6, type: fire }]
      - rides: struck
        when: [melee, natural|unarmed|touch]
        intent: harm
        traits: [fire]
        effects: [{ kind: damage, amount: 2d6, type: fire }]
  - name: Burn
    type: feat
    slug: burn
    icon: flame
    kind: special
    description: Its slam sets the victim alight for 1d4 rounds (Reflex DC 12 negates), for 1d6 fire damage a round. A
      full-round action puts the fire out.
    actions:
      - rides: hit
        when: [weapon:slam]
        partial: true
        intent: harm
        traits: [fire]
        save: { type: ref, result: negates, dc: 11 + @con }
        effects: [{ kind: damage, amount: 1d6, type: fire }]
      - name: Still burning
        time: free
        range: special
        intent: harm
        traits: [fire]
        effects: [{ kind: damage, amount: 1d6, type: fire }]
  - tremorsense
