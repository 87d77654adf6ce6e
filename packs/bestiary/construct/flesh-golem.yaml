name: Flesh Golem
type: npc
slug: flesh-golem
icon: frankenstein-creature
description: Eight feet of stitched corpses, lurching after its maker's orders. Its reach is 10 ft.
printed:
  cr: 7
  size: large
  creatureType: construct
  alignment: n
  hitDice: [{ count: 9, die: 10 }]
  hp: 79
  initiative: -1
  speed: { land: 30 }
  space: 10
  ac: { total: 18, touch: 8, flatFooted: 18, parts: [{ value: 10, source: natural }] }
  bab: 6
  grapple: 15
  attack: [{ name: slam, bonus: [10], dice: 2d8, flat: 5 }]
  fullAttack: [[{ name: slam, count: 2, bonus: [10], dice: 2d8, flat: 5 }]]
  saves: { fort: 3, ref: 2, will: 3 }
  abilities: { str: 21, dex: 9, con: null, int: null, wis: 11, cha: 1 }
  modifiers:
    - { stat: dr.adamantine, value: 5 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.magic }
    - { stat: sense.lowLight }
items:
  - name: Berserk
    type: feat
    slug: berserk
    icon: enrage
    kind: special
    description: Each round of a fight adds 1% to the chance that it goes berserk, attacking the nearest living thing or
      smashing objects. Its maker, within 60 feet, can calm it with a DC 19 Charisma check. A minute of rest resets the
      chance.
  - slug: immunity-to-magic
    note:
      Magical cold or fire slows it for 2d6 rounds, with no save. Magical electricity ends any slow and heals it 1 hit
      point for every 3 damage, with no save; any excess is temporary hit points.
    modifiers:
      - { stat: immune.magic }
      - { stat: immune.electricity, when: [effect:spell|effect:breath] }
    actions:
      - name: Healed by electricity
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
            length: 2d6
            unit: round
        partial: true
