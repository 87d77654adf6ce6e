name: Ochre Jelly
type: npc
slug: ochre-jelly
icon: slime
description: A yellow-brown ooze that seeps through inch-wide cracks to smother and digest flesh.
printed:
  cr: 5
  size: large
  creatureType: ooze
  alignment: n
  hitDice: [{ count: 6, die: 10 }]
  hp: 69
  initiative: -5
  speed: { land: 10, climb: 10 }
  space: 10
  ac: { total: 4, touch: 4, flatFooted: 4 }
  bab: 4
  grapple: 10
  attack: [{ name: slam, bonus: [5], dice: 2d4, flat: 3, extra: [{ amount: 1d4, type: acid }] }]
  fullAttack: [[{ name: slam, bonus: [5], dice: 2d4, flat: 3, extra: [{ amount: 1d4, type: acid }] }]]
  saves: { fort: 8, ref: -3, will: -3 }
  abilities: { str: 15, dex: 1, con: 22, int: null, wis: 1, cha: 1 }
  skills: { climb: 10 }
  modifiers: [{ stat: sense.blindsight, value: 60 }]
items:
  - name: Acid
    type: feat
    slug: acid
    icon: acid-blob
    kind: special
    description: Its slam and its squeeze carry an acid that harms only flesh.
  - { slug: improved-grab, note: With its slam; it can then constrict. }
  - slug: constrict
    note: 2d4+3 plus 1d4 acid damage.
    actions:
      - intent: harm
        time: free
        effects:
          - { kind: damage, amount: 2d4 + @str * 3 / 2, type: bludgeoning }
          - { kind: damage, amount: 1d4, type: acid }
  - name: Split
    type: feat
    slug: split
    icon: split-body
    kind: special
    description:
      Slashing and piercing weapons and electricity do it no harm. Instead it divides in two, each half with half
      its current hit points, rounded down. At 10 hit points or fewer it no longer divides.
    modifiers: [{ stat: immune.slashing }, { stat: immune.piercing }, { stat: immune.electricity }]
  - blindsight
