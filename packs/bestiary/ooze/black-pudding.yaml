name: Black Pudding
type: npc
slug: black-pudding
icon: gloop
description: A fifteen-foot slick of tarry ooze that dissolves everything but stone. Its reach is 10 ft.
printed:
  cr: 7
  size: huge
  creatureType: ooze
  alignment: n
  hitDice: [{ count: 10, die: 10 }]
  hp: 115
  initiative: -5
  speed: { land: 20, climb: 20 }
  space: 15
  ac: { total: 3, touch: 3, flatFooted: 3 }
  bab: 7
  grapple: 18
  attack: [{ name: slam, bonus: [8], dice: 2d6, flat: 4, extra: [{ amount: 2d6, type: acid }] }]
  fullAttack: [[{ name: slam, bonus: [8], dice: 2d6, flat: 4, extra: [{ amount: 2d6, type: acid }] }]]
  saves: { fort: 9, ref: -2, will: -2 }
  abilities: { str: 17, dex: 1, con: 22, int: null, wis: 1, cha: 1 }
  skills: { climb: 11 }
  modifiers: [{ stat: sense.blindsight, value: 60 }]
items:
  - name: Acid
    type: feat
    slug: acid
    icon: acid-blob
    kind: special
    description: Its acid eats flesh, wood and metal, but not stone. A hit or a squeeze destroys the victim's armor and
      clothes, and a wooden or metal weapon that hits it dissolves; each item gets a DC 21 Reflex save, at −4 when
      squeezed. A full round of contact deals 21 damage to a wooden or metal object.
    actions:
      - name: Dissolve gear
        time: free
        partial: true
        intent: harm
        save: { type: ref, result: negates, dc: 15 + @con, object: true }
      - name: A metal or wooden weapon dissolves
        rides: struck
        when: [melee, manufactured]
        intent: harm
        partial: true
        save: { type: ref, result: negates, dc: 15 + @con, object: true }
  - { slug: improved-grab, note: With its slam; it can then constrict. }
  - slug: constrict
    note: 2d6+4 plus 2d6 acid damage.
    actions:
      - intent: harm
        time: free
        effects:
          - { kind: damage, amount: 2d6 + @str * 3 / 2, type: bludgeoning }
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
