name: Iron Golem
type: npc
slug: iron-golem
icon: metal-golem-head
description: A twelve-foot armored colossus of iron, whose tread shakes the floor and whose breath is poison. Its reach is 10 ft.
printed:
  cr: 13
  size: large
  creatureType: construct
  alignment: n
  hitDice: [{ count: 18, die: 10 }]
  hp: 129
  initiative: -1
  speed: { land: 20 }
  space: 10
  ac: { total: 30, touch: 8, flatFooted: 30, parts: [{ value: 22, source: natural }] }
  bab: 12
  grapple: 28
  attack: [{ name: slam, bonus: [23], dice: 2d10, flat: 11 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [23], dice: 2d10, flat: 11 }]]
  saves: { fort: 6, ref: 5, will: 6 }
  abilities: { str: 33, dex: 9, con: null, int: null, wis: 11, cha: 1 }
  modifiers:
    - { stat: dr.adamantine, value: 15 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.magic }
    - { stat: sense.lowLight }
items:
  - name: Breath Weapon
    type: feat
    slug: breath-weapon
    icon: dragon-breath
    kind: special
    description:
      "As a free action every 1d4+1 rounds, it fills a 10-foot cube with poison gas for 1 round: 1d4 Constitution
      damage, then 3d4 a minute later (Fortitude DC 19 negates each). Target those in the cube."
    actions:
      - intent: harm
        time: free
        feet: 10
        targets: 8
        save: { type: fort, result: negates, dc: 19 }
        traits: [breath, poison]
        range: feet
        effects:
          - { kind: ability, ability: con, amount: 1d4 }
          - { kind: ability, ability: con, amount: 3d4, on: fail, later: { after: 1, unit: minute } }
  - slug: immunity-to-magic
    note:
      Magical electricity slows it for 3 rounds, with no save, and rust affects it normally. Magical fire ends any slow
      and heals it 1 hit point for every 3 damage, with no save; any excess is temporary hit points.
    modifiers:
      - { stat: immune.magic }
      - { stat: immune.fire, when: [effect:spell|effect:breath] }
    actions:
      - name: Healed by fire
        time: free
        range: personal
        intent: help
        partial: true
        count: { name: Damage it would have dealt, max: 999 }
        effects:
          - { kind: heal, amount: "@amount / 3" }
          - { kind: remove, spells: [slow] }
  - name: Slowed
    type: feat
    slug: slowed
    icon: snail
    kind: special
    description:
      Use this when one of the exceptions to its immunity to magic [slows](slug:slow) it. End the effect yourself if a
      healing attack breaks it.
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
            length: 3
            unit: round
        partial: true
