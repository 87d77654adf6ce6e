name: Gray Ooze
type: npc
slug: gray-ooze
icon: dripping-goo
description: It looks like wet stone until it lashes out and starts to eat through armor.
printed:
  cr: 4
  size: medium
  creatureType: ooze
  alignment: n
  hitDice: [{ count: 3, die: 10 }]
  hp: 31
  initiative: -5
  speed: { land: 10 }
  space: 5
  ac: { total: 5, touch: 5, flatFooted: 5 }
  bab: 2
  grapple: 3
  attack: [{ name: slam, bonus: [3], dice: 1d6, flat: 1, extra: [{ amount: 1d6, type: acid }] }]
  fullAttack: [[{ name: slam, bonus: [3], dice: 1d6, flat: 1, extra: [{ amount: 1d6, type: acid }] }]]
  saves: { fort: 6, ref: -4, will: -4 }
  abilities: { str: 12, dex: 1, con: 21, int: null, wis: 1, cha: 1 }
  modifiers: [{ stat: sense.blindsight, value: 60 }, { stat: immune.cold }, { stat: immune.fire }]
items:
  - name: Acid
    type: feat
    slug: acid
    icon: acid-blob
    kind: special
    description: Its acid eats flesh, wood and metal, but not stone. A hit or a squeeze destroys the victim's armor and
      clothes, and a wooden or metal weapon that hits it dissolves; each item gets a DC 16 Reflex save, at −4 when
      squeezed. A full round of contact deals 16 damage to a wooden or metal object.
    actions:
      - name: Dissolve gear
        time: free
        partial: true
        intent: harm
        save: { type: ref, result: negates, dc: 11 + @con, object: true }
      - name: A metal or wooden weapon dissolves
        rides: struck
        when: [melee, manufactured]
        intent: harm
        partial: true
        save: { type: ref, result: negates, dc: 11 + @con, object: true }
  - { slug: improved-grab, note: With its slam; it can then constrict. }
  - slug: constrict
    note: 1d6+1 plus 1d6 acid damage.
    actions:
      - intent: harm
        time: free
        effects:
          - { kind: damage, amount: 1d6 + @str, type: bludgeoning }
          - { kind: damage, amount: 1d6, type: acid }
  - name: Transparent
    type: feat
    slug: transparent
    icon: invisible
    kind: special
    description: Noticing it takes a DC 15 Spot check. Whoever walks into it is hit by its slam and acid.
  - blindsight
