name: Leonal
type: npc
slug: leonal
icon: lion
description: A lion-headed champion of the upper planes. It opens with a holy roar, then springs in with claws and teeth.
printed:
  cr: 12
  size: medium
  creatureType: outsider
  subtypes: [extraplanar, good]
  alignment: ng
  hitDice: [{ count: 12, die: 8 }]
  hp: 114
  initiative: 3
  speed: { land: 60 }
  space: 5
  ac: { total: 27, touch: 13, flatFooted: 24, parts: [{ value: 14, source: natural }] }
  bab: 12
  grapple: 20
  attack: [{ name: claw, bonus: [20], dice: 1d6, flat: 8 }]
  fullAttack:
    - - { name: claw, count: 2, bonus: [20], dice: 1d6, flat: 8 }
      - { name: bite, bonus: [15], dice: 1d8, flat: 4 }
  saves: { fort: 13, ref: 11, will: 10 }
  abilities: { str: 27, dex: 17, con: 20, int: 14, wis: 14, cha: 15 }
  skills:
    balance: 22
    concentration: 12
    diplomacy: 4
    hide: 22
    intimidate: 10
    jump: 35
    knowledge-arcana: 17
    listen: 17
    move-silently: 22
    sense-motive: 17
    spot: 17
    survival: 17
  feats: [Ability Focus (roar), Dodge, Mobility, Spring Attack, Track]
  modifiers:
    - { stat: dr.evil+silver, value: 10 }
    - { stat: sense.darkvision, value: 60 }
    - { stat: immune.electricity }
    - { stat: immune.petrification }
    - { stat: sense.lowLight }
    - { stat: resist.cold, value: 10 }
    - { stat: resist.sonic, value: 10 }
    - { stat: sr, value: 28 }
  spellLike:
    - grants:
        - { spell: detect-thoughts, casterLevel: 10 }
        - { spell: fireball, casterLevel: 10, dc: 15 }
        - { spell: hold-monster, casterLevel: 10, dc: 17 }
        - { spell: polymorph, casterLevel: 10 }
        - { spell: wall-of-force, casterLevel: 10 }
        - { spell: cure-critical-wounds, perDay: 3, casterLevel: 10, dc: 16 }
        - { spell: neutralize-poison, perDay: 3, casterLevel: 10 }
        - { spell: remove-disease, perDay: 3, casterLevel: 10 }
        - { spell: heal, perDay: 1, casterLevel: 10, dc: 18 }
items:
  - name: Roar
    type: feat
    slug: roar
    icon: sonic-shout
    kind: special
    description:
      Three times a day, a 60-ft cone deals 2d6 sonic damage (Fortitude DC 20 negates the damage) and acts as a
      [holy word](slug:holy-word) at caster level 12. Nongood creatures of up to 12 HD are deafened for 1d4 rounds; up
      to 11, also blinded for 2d4 rounds; up to 7, also paralyzed for 1d10 minutes; up to 2, slain. On its home plane,
      those of them from other planes are also sent home for 24 hours (Will at −4 negates).
    uses: 3
    actions:
      - cost: { by: uses }
        area: { shape: cone, size: 60 }
        partial: true
        intent: harm
        traits: [sonic, good]
        save: { type: fort, result: negates, dc: 18 + @cha, object: true }
        effects:
          - { kind: damage, amount: 2d6, type: sonic }
          - kind: lasting
            conditions: [deafened]
            length: 1d4
            unit: round
            maxHd: 12
            on: always
            when: ["!vs:good"]
          - kind: lasting
            conditions: [blinded]
            length: 2d4
            unit: round
            maxHd: 11
            on: always
            when: ["!vs:good"]
          - kind: lasting
            conditions: [paralyzed]
            length: 1d10
            unit: minute
            maxHd: 7
            on: always
            when: ["!vs:good"]
          - { kind: kill, maxHd: 2, on: always, when: ["!vs:good", vs:living|vs:undead] }
  - { slug: improved-grab, note: With its bite; it can then rake. }
  - slug: rake
    note: +20 to hit, 1d6+8 damage each.
    actions:
      - intent: harm
        time: free
        attack: melee
        attackBonus: "@bab + @str"
        shots: 2
        effects: [{ kind: damage, amount: 1d6 + @str, type: slashing }]
  - name: Lay on Hands
    type: feat
    slug: lay-on-hands
    icon: healing
    kind: special
    description: Each day its touch heals as many hit points as its own full total, 114, split as it likes.
    uses: 114
    actions:
      - cost: { by: uses, variable: true }
        range: touch
        only: ["!vs:undead"]
        intent: help
        traits: [healing]
        effects: [{ kind: heal, amount: "@spent", positive: true }]
  - name: Protective Aura
    type: feat
    slug: protective-aura
    icon: aura
    kind: special
    description:
      All within 20 ft have +4 deflection to AC and +4 resistance on saves against evil creatures. The aura is
      also a [magic circle against evil](slug:magic-circle-against-evil) and a [lesser globe of
      invulnerability](slug:globe-of-invulnerability-lesser), at caster level 12. End it on anyone who leaves.
    modifiers:
      - { stat: ac, value: 4, type: deflection, when: [vs:evil] }
      - { stat: save, value: 4, type: resistance, when: [vs:evil] }
    actions:
      - time: free
        area: { shape: burst, size: 20, centred: true }
        duration: { kind: timed, dismissible: true }
        partial: true
        intent: help
        effects:
          - kind: lasting
            modifiers:
              - { stat: ac, value: 4, type: deflection, when: [vs:evil] }
              - { stat: save, value: 4, type: resistance, when: [vs:evil] }
  - name: Speak with Animals
    type: feat
    slug: speak-with-animals
    icon: paw
    kind: special
    description: It can [speak with animals](slug:speak-with-animals) silently, as a free action.
  - pounce
