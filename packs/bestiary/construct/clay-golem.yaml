name: Clay Golem
type: npc
slug: clay-golem
icon: golem-head
description: A clumsy, silent figure of animated clay. Its blows leave wounds that will not close, and it can slip its
  maker's control for good. Its reach is 10 ft.
printed:
  cr: 10
  size: large
  creatureType: construct
  alignment: n
  hitDice: [{ count: 11, die: 10 }]
  hp: 90
  initiative: -1
  speed: { land: 20 }
  space: 10
  ac: { total: 22, touch: 8, flatFooted: 22, parts: [{ value: 14, source: natural }] }
  bab: 8
  grapple: 19
  attack: [{ name: slam, bonus: [14], dice: 2d10, flat: 7, plus: [cursed wound] }]
  fullAttack: [[{ name: slam, count: 2, bonus: [14], dice: 2d10, flat: 7, plus: [cursed wound] }]]
  saves: { fort: 3, ref: 2, will: 3 }
  abilities: { str: 25, dex: 9, con: null, int: null, wis: 11, cha: 1 }
  modifiers:
    - { stat: dr.adamantine+bludgeoning, value: 10 }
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
      smashing objects. Nothing brings it back under control.
  - name: Cursed Wound
    type: feat
    slug: cursed-wound
    icon: bleeding-wound
    kind: special
    description:
      Damage it deals does not heal naturally. A healing spell works on the victim only if the caster makes a DC
      26 caster level check.
  - slug: immunity-to-magic
    note:
      "With no save: *move earth* drives it back 120 feet for 3d12 damage; *disintegrate* deals 1d12 and slows it for
      1d6 rounds; *earthquake* deals 5d10 and halts it for a turn. Magical acid heals it 1 hit point for every 3 damage,
      with no save; any excess is temporary hit points."
    modifiers:
      - { stat: immune.magic }
      - { stat: immune.acid, when: [effect:spell|effect:breath] }
    actions:
      - name: Healed by acid
        time: free
        range: personal
        intent: help
        partial: true
        count: { name: Damage it would have dealt, max: 999 }
        effects:
          - { kind: heal, amount: "@amount / 3" }
      - name: Struck by move earth
        time: free
        range: personal
        partial: true
        effects: [{ kind: damage, amount: 3d12 }]
      - name: Struck by disintegrate
        time: free
        range: personal
        partial: true
        effects:
          - { kind: damage, amount: 1d12 }
          - kind: lasting
            modifiers:
              - { stat: attack, value: -1 }
              - { stat: ac, value: -1 }
              - { stat: ref, value: -1 }
              - { stat: halfSpeed }
            length: 1d6
            unit: round
      - name: Struck by earthquake
        time: free
        range: personal
        effects:
          - { kind: damage, amount: 5d10 }
          - { kind: lasting, modifiers: [{ stat: immobile }], length: 1, unit: round }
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
            length: 1d6
            unit: round
        partial: true
  - name: Haste
    type: feat
    slug: haste
    icon: sparkles
    kind: special
    description: Once a day, after a round of combat, it [hastes](slug:haste) itself for 3 rounds as a free action.
    actions:
      - intent: help
        range: personal
        time: free
        duration: { kind: timed, length: 3, unit: round }
        cost: { by: uses }
        effects:
          - kind: lasting
            modifiers:
              - { stat: attack, value: 1 }
              - { stat: ac, value: 1, type: dodge }
              - { stat: ref, value: 1, type: dodge }
              - { stat: extraAttack, value: 1 }
              - { stat: speed, value: 20, type: enhancement }
    uses: 1
