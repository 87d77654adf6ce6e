name: Elder Black Pudding
type: npc
slug: elder-black-pudding
icon: burst-blob
description: A black pudding that has fed for ages and spread into a living lake. Its reach is 20 ft.
printed:
  cr: 12
  size: gargantuan
  creatureType: ooze
  alignment: n
  hitDice: [{ count: 20, die: 10 }]
  hp: 290
  initiative: -5
  speed: { land: 20, climb: 20 }
  space: 20
  ac: { total: 1, touch: 1, flatFooted: 1 }
  bab: 15
  grapple: 35
  attack: [{ name: slam, bonus: [19], dice: 3d6, flat: 12, extra: [{ amount: 3d6, type: acid }] }]
  fullAttack: [[{ name: slam, bonus: [19], dice: 3d6, flat: 12, extra: [{ amount: 3d6, type: acid }] }]]
  saves: { fort: 15, ref: 1, will: 1 }
  abilities: { str: 26, dex: 1, con: 28, int: null, wis: 1, cha: 1 }
  skills: { climb: 16 }
  modifiers: [{ stat: sense.blindsight, value: 60 }]
items:
  - name: Acid
    type: feat
    slug: acid
    icon: acid-blob
    kind: special
    description: Its acid eats flesh, wood and metal, but not stone. A hit or a squeeze destroys the victim's armor and
      clothes, and a wooden or metal weapon that hits it dissolves; each item gets a DC 29 Reflex save, at −4 when
      squeezed. A full round of contact deals 29 damage to a wooden or metal object.
    actions:
      - name: Dissolve gear
        time: free
        partial: true
        intent: harm
        save: { type: ref, result: negates, dc: 20 + @con, object: true }
      - name: A metal or wooden weapon dissolves
        rides: struck
        when: [melee, manufactured]
        intent: harm
        partial: true
        save: { type: ref, result: negates, dc: 20 + @con, object: true }
  - { slug: improved-grab, note: With its slam; it can then constrict. }
  - slug: constrict
    note: 2d8+12 plus 2d6 acid damage.
    actions:
      - intent: harm
        time: free
        effects:
          - { kind: damage, amount: 2d8 + @str * 3 / 2, type: bludgeoning }
          - { kind: damage, amount: 2d6, type: acid }
  - name: Split
    type: feat
    slug: split
    icon: split-body
    kind: special
    description:
      Slashing and piercing weapons do it no harm. Instead it divides in two, each half with half its current hit
      points, rounded down. At 10 hit points or fewer it no longer divides.
    modifiers: [{ stat: immune.slashing }, { stat: immune.piercing }]
  - blindsight
