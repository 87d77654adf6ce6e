name: Ankheg
type: npc
slug: ankheg
icon: earwig
description: A ten-foot burrowing insect that waits under farmland and bursts up beneath whatever walks over.
printed:
  cr: 3
  size: large
  creatureType: magical-beast
  alignment: n
  hitDice: [{ count: 3, die: 10 }]
  hp: 28
  initiative: 0
  speed: { land: 30, burrow: 20 }
  space: 10
  ac: { total: 18, touch: 9, flatFooted: 18, parts: [{ value: 9, source: natural }] }
  bab: 3
  grapple: 12
  attack: [{ name: bite, bonus: [7], dice: 2d6, flat: 7, extra: [{ amount: 1d4, type: acid }] }]
  fullAttack: [[{ name: bite, bonus: [7], dice: 2d6, flat: 7, extra: [{ amount: 1d4, type: acid }] }]]
  saves: { fort: 6, ref: 3, will: 2 }
  abilities: { str: 21, dex: 10, con: 17, int: 1, wis: 13, cha: 6 }
  skills: { climb: 8, listen: 6, spot: 3 }
  feats: [Alertness, Toughness]
  modifiers:
    - { stat: sense.darkvision, value: 60 }
    - { stat: sense.lowLight }
    - { stat: sense.tremorsense, value: 60 }
items:
  - slug: improved-grab
    note: With its bite. If hurt while holding prey, it hauls the victim back underground, as fast as it walks.
  - name: Spit Acid
    type: feat
    slug: spit-acid
    icon: acid-blob
    kind: special
    description:
      A 30-foot line of 4d4 acid damage (Reflex DC 14 half). For the next 6 hours it cannot spit, and its bite
      deals no acid.
    actions:
      - intent: harm
        area: { shape: line, size: 30 }
        save: { type: ref, result: half, dc: 11 + @con }
        traits: [acid]
        effects: [{ kind: damage, amount: 4d4, type: acid }]
  - tremorsense
