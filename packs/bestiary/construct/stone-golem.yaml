name: Stone Golem
type: npc
slug: stone-golem
icon: rock-golem
description: A carved statue 9 feet tall that obeys its maker without thought. Time drags for those who stand near it.
  Its reach is 10 ft.
printed:
  cr: 11
  size: large
  creatureType: construct
  alignment: n
  hitDice: [{ count: 14, die: 10 }]
  hp: 107
  initiative: -1
  speed: { land: 20 }
  space: 10
  ac: { total: 26, touch: 8, flatFooted: 26, parts: [{ value: 18, source: natural }] }
  bab: 10
  grapple: 23
  attack: [{ name: slam, bonus: [18], dice: 2d10, flat: 9 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [18], dice: 2d10, flat: 9 }]]
  saves: { fort: 4, ref: 3, will: 4 }
  abilities: { str: 29, dex: 9, con: null, int: null, wis: 11, cha: 1 }
  modifiers:
    - { stat: dr.adamantine, value: 10, when: ["!toggle:softened"] }
    - { stat: sense.darkvision, value: 60 }
    - { stat: sense.lowLight }
items:
  - name: Slow
    type: feat
    slug: slow
    icon: snail
    kind: special
    description: Every 2 rounds, as a free action, it [slows](slug:slow) foes within 10 feet for 7 rounds (Will DC 17 negates).
    actions:
      - intent: harm
        time: free
        area: { shape: burst, size: 10, centred: true }
        only: [vs:foe]
        partial: true
        save: { type: will, result: negates, dc: 17 }
        traits: [binding]
        effects:
          - { kind: remove, spells: [haste] }
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 7
            unit: round
  - slug: immunity-to-magic
    note:
      "*Transmute rock to mud* slows it for 2d6 rounds, with no save, and *transmute mud to rock* heals it fully. *Stone
      to flesh* removes this immunity and its damage reduction for 1 round."
    modifiers: [{ stat: immune.magic, when: ["!toggle:softened"] }]
  - name: Softened
    type: feat
    slug: softened
    icon: rock-golem
    kind: special
    description: Switch this on for the 1 round in which [stone to flesh](slug:stone-to-flesh) leaves it without damage
      reduction or immunity to magic.
    toggle: switch
  - name: Slowed
    type: feat
    slug: slowed
    icon: snail
    kind: special
    description: Use this when one of the exceptions to its immunity to magic [slows](slug:slow) it.
    actions:
      - time: free
        range: personal
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 2d6
            unit: round
        partial: true
